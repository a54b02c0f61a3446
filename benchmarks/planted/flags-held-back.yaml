# Invented wordings, written after the patterns and never tuned on. Once one of them has led to a
# change, move them all to the other two files and write new ones.
going_concern:
  true: |
    The Company's history of losses and its need for additional capital raise substantial doubt about its ability to continue as a going concern.
    Without the support of its parent, which is not legally binding, the Group cannot pay its debts, and this creates a material uncertainty about going concern.
    In light of the foregoing, substantial doubt exists about whether we can continue as a going concern.
    Our auditors have noted in their report that there is substantial doubt about our ability to continue as a going concern.
    The outcome of the negotiations cannot be predicted, giving rise to a material uncertainty which may cast significant doubt upon the Group's ability to continue as a going concern.
    We will run out of cash within a year unless we raise funds, so our ability to continue as a going concern is uncertain.
    Management's plans, if implemented, would not be enough to alleviate the substantial doubt about the Company's ability to continue as a going concern.
    There are serious doubts about the Company continuing as a going concern.
    We have not generated revenue, and our survival as a going concern rests on further loans from our founder.
    公司无力偿还到期借款，主要资产被查封，这些情况表明公司的持续经营能力存在重大不确定性。
  false: |
    Based on its forecasts, management believes there is no substantial doubt about the Company's ability to continue as a going concern.
    A failure to renew the facility might raise substantial doubt about our ability to continue as a going concern.
    Should losses continue, a material uncertainty over going concern could arise.
    The directors have a reasonable expectation that the Group will continue as a going concern.
    We found nothing that casts significant doubt on the Group's ability to continue as a going concern.
    The subsidiary was acquired as a going concern.
    本财务报表以持续经营为基础编制。
material_weakness:
  true: |
    As of September 30, 2024, we had a material weakness related to change management in our IT systems.
    Management determined that the control deficiency described above is a material weakness.
    We concluded that we did not maintain effective internal control over financial reporting.
    The material weakness in our review of contracts, first identified in 2022, continues to exist.
    Our small size prevents a proper separation of duties, resulting in a material weakness.
    In connection with the audit, we and our auditors found two material weaknesses.
    Due to a material weakness, management's report states that our controls are not effective.
    Although no misstatement resulted, this deficiency rose to the level of a material weakness.
    We have hired a controller to address the material weakness in our close process.
    经评价，公司在对外担保管理方面存在一项重大缺陷。
  false: |
    We are not aware of any material weakness in our internal control.
    Staff turnover might lead to a material weakness.
    If we or our auditors find a material weakness, investors may lose confidence.
    None of the deficiencies amounted to a material weakness.
    Our internal control over financial reporting is effective.
    We cannot be certain that material weaknesses will not be discovered.
    公司内部控制不存在重大缺陷和重要缺陷。
restatement:
  true: |
    We have restated our consolidated balance sheet as of December 31, 2023 to correct the classification of our preferred stock.
    The Board determined that the previously issued 2022 financial statements contained errors and should not be relied on.
    The prior period has been restated to correct an overstatement of accrued income.
    Management discovered that freight costs had been recorded in the wrong periods and restated the affected quarters.
    The tables below show the effect of the restatement on each line item.
    An error in the calculation of diluted shares has been corrected in the 2023 comparatives.
    Following the regulator's review, the Group has corrected its 2023 cash flow statement.
    Our previously reported revenue was too high by $6 million, and the earlier figures have been amended.
    The Company revised prior-year amounts to fix a misclassification between cost of sales and expenses.
    公司对前期差错采用追溯重述法进行了更正。
  false: |
    The comparatives were restated for a change in accounting policy.
    We may have to restate our results if our estimates prove to be in error.
    Our amended and restated certificate of incorporation authorizes preferred stock.
    There were no corrections of prior period errors.
    Segment information has been restated to match the new organization.
    Human error could disrupt our operations.
    本报告期无会计差错更正。
legal_proceedings:
  true: |
    On October 2, 2024, a former executive filed a complaint against the Company in California state court.
    The Company has been named in 46 lawsuits alleging injury from its heaters.
    A customer has started arbitration against the Group over a delayed project.
    The Federal Trade Commission is investigating our subscription practices.
    In August the High Court gave judgment against our subsidiary for £4 million.
    We are in a patent dispute with a rival that is scheduled for trial in 2026.
    A pension fund accuses us of misleading investors and has moved to certify a class.
    The environmental agency has ordered us to pay a penalty, which we are contesting.
    Our motion to dismiss the securities case was denied in February.
    公司因专利侵权被竞争对手提起诉讼，索赔金额3,000万元。
  false: |
    The Company is not the subject of any pending litigation.
    We may become involved in disputes with our suppliers.
    Litigation, whatever its outcome, could be expensive.
    No claims have been filed against the Group.
    Our brands appeal to younger consumers.
    We accrue for legal contingencies when a loss is probable and can be estimated.
    报告期内公司不存在未决诉讼。
customer_concentration:
  true: |
    One customer made up 41% of our revenue in 2024 and 37% in 2023.
    Net sales to our two principal customers were 26% and 14% of total net sales.
    We derived approximately 58% of our revenue from a single licensee.
    Harrow Motors Corporation accounted for 33% of the Company's sales.
    Included in revenue is £48 million from one customer, which is more than 10% of the total.
    Our biggest distributor generates about a quarter of our sales.
    Four customers each exceeded 10% of revenues.
    The federal government was the source of 72% of our revenue.
    Most of our sales go to one retail chain.
    公司对最大客户的销售收入占总收入的28%。
  false: |
    No one customer made up more than 10% of our sales.
    Our largest customer generated 3% of revenue.
    The industrial segment contributed 45% of revenue.
    Sales to France were 12% of total sales.
    We serve more than 40,000 customers.
    Repeat customers placed 70% of orders.
    公司不存在对单一客户的重大依赖。
covenants:
  true: |
    The Company was not in compliance with two of its financial covenants as of June 30.
    We breached the minimum cash covenant in November and received a waiver in January.
    The Group's leverage exceeded the maximum allowed by its loan covenants at the year end.
    We defaulted on our equipment loan in the fourth quarter.
    A forbearance agreement with our senior lenders expires in April.
    The bank waived our failure to satisfy the interest coverage test.
    Because of the covenant breach, all borrowings are presented as current.
    We did not repay the convertible notes at maturity, which is an event of default.
    Our lenders reset the covenants in May after we told them we could not meet them.
    公司未达到贷款合同约定的财务指标，银行有权要求提前还款。
  false: |
    All loan covenants were met during the year.
    A breach of these covenants could result in acceleration of the debt.
    The notes contain customary covenants.
    We were not in default under any debt agreement.
    If our earnings decline, we might not comply with the leverage covenant.
    The Group has significant headroom against its covenants.
    报告期内公司未违反任何借款条款。
audit_opinion:
  true: |
    In our opinion, except for the matter described in the basis for qualified opinion section, the financial statements give a true and fair view.
    In our opinion, the financial statements do not present fairly the Company's results of operations.
    The scope of our work was not sufficient, and we do not express an opinion on the financial statements.
    年审机构对公司财务报表出具了否定意见的审计报告。
  false: |
    A qualified opinion would breach the terms of our loan.
    Our auditor has not issued a disclaimer of opinion in any year.
    公司未被出具保留意见的审计报告。
