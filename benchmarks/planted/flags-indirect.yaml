# Invented wordings that the patterns were tuned on. Many are roundabout, so review is outcome
# enough: no true one may be `not_found`, and no false one `found`.
going_concern:
  true: |
    The Company has suffered recurring losses from operations and has a net capital deficiency that raise substantial doubt about its ability to continue as a going concern.
    If we are unable to raise capital, we will have to curtail operations, and our auditors have expressed substantial doubt about our ability to continue as a going concern.
    Our independent registered public accounting firm has issued a going concern opinion.
    We may not be able to fund operations beyond March, and there is substantial doubt about our ability to continue as a going concern.
    The Company does not have sufficient cash and cannot assure that financing will be available, which raises substantial doubt about its ability to continue as a going concern.
    There can be no assurance that these plans will succeed, and substantial doubt about the Company's ability to continue as a going concern remains.
    Because it is uncertain whether we will obtain a waiver, management concluded that substantial doubt exists about our ability to continue as a going concern.
    Should the refinancing not complete, the Group would be unable to pay its debts; this indicates a material uncertainty related to going concern.
    Material uncertainty related to going concern
    The Company has no revenues and no committed financing, raising substantial doubt about its ability to continue as a going concern.
    The Company has not established any source of revenue to cover its operating costs which raises substantial doubt about its ability to continue as a going concern.
    In connection with the assessment, management has determined that the mandatory liquidation, should a Business Combination not occur, and potential subsequent dissolution raises substantial doubt about the Company's ability to continue as a going concern.
    Management has determined that if the Company is unable to complete a Business Combination by June 2025, then the Company will cease all operations, and this date for mandatory liquidation raises substantial doubt about its ability to continue as a going concern.
    We cannot predict whether the sale will close, and as a result substantial doubt exists about our ability to continue as a going concern.
    The Company has incurred net losses since inception and has a working capital deficit, and these matters raise substantial doubt about its ability to continue as a going concern.
    Our financial statements for 2024 carry an explanatory paragraph on our ability to continue as a going concern.
    We expect our cash to run out in the third quarter, so there is substantial doubt that we can continue as a going concern.
    We draw attention to note 2, which explains that the Group's facilities expire in June and that a material uncertainty exists over its ability to continue as a going concern.
    Unless the notes are refinanced, we will be unable to repay them, and management has therefore concluded that substantial doubt about our ability to continue as a going concern exists.
    The Chapter 11 cases give rise to substantial doubt regarding our ability to continue as a going concern.
    Whether the shareholders will keep funding the Group is outside its control and amounts to a material uncertainty as to going concern.
    Substantial doubt about the Company's ability to continue as a going concern has not been alleviated.
    The Company's continuation as a going concern is dependent upon its obtaining further financing.
    公司连续三年亏损且资不抵债，持续经营能力存在重大不确定性。
    Our recurring operating losses and reliance on outside financing raise substantial doubt regarding our ability to continue as a going concern.
    Management has concluded that its plans do not remove the substantial doubt about the Company's ability to continue as a going concern.
    These events, along with the other matters in note 1, indicate that a material uncertainty exists that may cast significant doubt on the Group's ability to continue as a going concern.
    The report of our auditors for the year contains a going concern qualification.
    We do not know if the loan will be extended, and for that reason there is substantial doubt about our ability to continue as a going concern.
    Cash on hand will not last twelve months from the date of this filing; accordingly, substantial doubt exists about our ability to continue as a going concern.
    The directors intend to wind the company up, and the accounts have not been prepared on a going concern basis.
    As the trust must be liquidated in May if no merger is agreed, management believes there is substantial doubt about the Company's ability to continue as a going concern.
    Our ability to continue as a going concern is in substantial doubt.
    公司流动负债高于流动资产，表明存在可能导致对公司持续经营能力产生重大疑虑的重大不确定性。
    The Company has limited cash and negative cash flows, conditions that raise substantial doubt about its ability to continue as a going concern.
    Since the facility may be withdrawn at any time, a material uncertainty exists in relation to going concern.
    Our auditor's report includes an explanatory paragraph expressing substantial doubt about our ability to continue as a going concern.
    We could not secure new funding during the year, leaving substantial doubt about our ability to continue as a going concern.
    Even if the offering succeeds, substantial doubt about our ability to continue as a going concern will remain.
    The Board has identified a material uncertainty regarding going concern arising from the expiry of the concession.
    Management is unable to conclude that the Company can continue as a going concern for the next twelve months.
    The covenant default and the resulting liquidity shortfall raise substantial doubt as to the Company's ability to continue as a going concern.
    There remains significant doubt over the Group's ability to continue as a going concern.
    由于主要生产线停产且债务到期无法偿还，公司持续经营能力存在重大不确定性。
  false: |
    Management evaluates each period whether there is substantial doubt about the entity's ability to continue as a going concern.
    Substantial doubt about an entity's ability to continue as a going concern exists when it is probable that it cannot meet its obligations.
    We evaluate our investees for factors that raise significant doubt about the investee's ability to continue as a going concern.
    Impairment indicators include factors that raise substantial doubt about the issuer's ability to continue as a going concern.
    One of our tenants has disclosed substantial doubt about its ability to continue as a going concern.
    Our credit agreement requires audited statements without a going concern qualification.
    The directors have a reasonable expectation that the Group can meet its liabilities, and no material uncertainty over going concern has been identified.
    Were the facility withdrawn, there would be substantial doubt about our ability to continue as a going concern.
    Prolonged losses may lead our auditors to express substantial doubt about our ability to continue as a going concern.
    The financial statements have been prepared on a going concern basis.
    The distribution business was sold as a going concern in March.
    If our lenders refuse an extension and our cash is exhausted, substantial doubt about our ability to continue as a going concern could arise.
    公司自报告期末起12个月不存在影响持续经营能力的重大事项。
    Having reviewed the forecasts, the directors consider the going concern basis appropriate.
    Management found that no conditions or events raise substantial doubt about the Company's ability to continue as a going concern.
    The loss of our main license would raise substantial doubt about our ability to continue as a going concern.
    We have not identified any material uncertainties relating to going concern.
    The valuation assumes that the business is a going concern.
    In future periods we might conclude that there is substantial doubt about our ability to continue as a going concern.
    本公司评价了未来12个月的持续经营能力，未发现重大怀疑的事项。
    The directors are satisfied that there is no material uncertainty over the Group's ability to continue as a going concern.
    If we cannot raise capital when needed, there may be substantial doubt about our ability to continue as a going concern.
    Further losses could cast doubt on our ability to continue as a going concern.
    The Group continues to adopt the going concern basis in preparing its accounts.
    Management's review did not give rise to substantial doubt about the Company's ability to continue as a going concern.
    The committee reviewed the going concern and viability statements.
    公司不存在导致对持续经营能力产生重大疑虑的事项或情况。
material_weakness:
  true: |
    Our internal controls were not effective as of December 31, 2024.
    We do not have an audit committee, which is a material weakness.
    We did not design and maintain effective controls over IT general controls.
    We lack sufficient accounting personnel and consider this a material weakness.
    Management concluded that we did not have effective internal control over financial reporting.
    If we fail to remediate the material weaknesses we identified, our stock price may fall.
    We identified material weaknesses in our internal control and may identify additional material weaknesses in the future.
    Although we have not identified any misstatement, the deficiencies are a material weakness.
    Remediation of the material weakness in our tax function is still under way.
    Management identified a material weakness in user access controls over the billing system.
    Because we have only two accounting staff, we have a material weakness in the segregation of duties.
    In our opinion, the Company has not maintained effective internal control over financial reporting as of June 30, 2024.
    The material weaknesses first reported in 2023 had not been remediated at year end.
    Taken together, the deficiencies in the close process constitute a material weakness.
    Our chief executive officer concluded that, owing to the material weakness described below, our disclosure controls were not effective.
    Errors could go undetected because our review of estimates is inadequate, and this is a material weakness.
    Management's assessment is that the Company's internal control over financial reporting is ineffective.
    We are working to fix two material weaknesses in our revenue controls.
    董事会认定公司资金管理存在财务报告内部控制重大缺陷。
    We identified a material weakness in the design of our controls over inventory counts.
    Our internal control over financial reporting was not effective at year end.
    The absence of an independent review of journal entries represents a material weakness.
    Two material weaknesses, both in our Asian subsidiaries, remain unremediated.
    The auditor's report expresses an adverse opinion on our internal control over financial reporting.
    We did not keep enough qualified accountants, which management considers a material weakness.
    The restatement resulted from a material weakness in our accounting for complex instruments.
    We have a plan to remediate the material weakness but cannot say when it will be complete.
    Management's evaluation disclosed the following material weaknesses.
    报告期内，公司在关联交易审批方面存在内部控制重大缺陷。
  false: |
    Management is not permitted to conclude that internal control is effective if there are one or more material weaknesses.
    Section 404 requires us to disclose material weaknesses identified by management.
    Ineffective internal controls could cause investors to lose confidence.
    Our testing revealed significant deficiencies but no material weakness.
    We may discover material weaknesses as we integrate the acquired business.
    Any material weakness that we fail to remedy could delay our filings.
    Management concluded that internal control over financial reporting was effective and that no material weakness existed.
    Failure to maintain effective internal control could harm our share price.
    There were no material weaknesses to report.
    公司未发现非财务报告内部控制重大缺陷。
    Management's evaluation did not disclose a material weakness.
    Rapid growth could result in a material weakness in our controls.
    Should we identify a material weakness, we would have to report it.
    No material weakness has been identified in any period presented.
    The Company maintained, in all material respects, effective internal control over financial reporting.
    Material weaknesses may arise in the future.
    报告期内未发现内部控制重大缺陷。
restatement:
  true: |
    The Company has revised its 2023 statements of cash flows, which wrongly included non-cash additions.
    As discussed in Note 2, the 2023 financial statements have been restated to correct a misstatement.
    The 2023 figures were recast to correct an error in segment allocation.
    During 2024 we determined that revenue had been recognized too early, and we corrected the previously issued statements.
    We filed an amended Form 10-K/A that restated our 2022 results.
    The prior year balance sheet has been re-presented to correct a classification mistake.
    The Company has restated its 2023 consolidated financial statements because lease incentives were recorded incorrectly.
    The Audit Committee determined that the financial statements for the first two quarters should no longer be relied upon.
    Opening retained earnings were reduced by £2.1 million to correct a prior period error in supplier rebates.
    The comparative balance sheet has been restated, as a loan had been wrongly shown as non-current.
    This Annual Report includes restated financial statements for 2022 and 2023, which correct our accounting for income taxes.
    We found that inventory at one plant had been overstated for three years and have adjusted the amounts previously reported.
    The restatement lowered 2023 net income by $4.2 million.
    Note 3 describes the correction of errors in our previously issued financial statements.
    The figures for 2023 differ from those published last year because a provision was omitted by mistake.
    公司发现上年度收入确认有误，已对前期会计差错进行追溯更正。
    The 2023 financial statements have been restated to correct the timing of revenue recognition.
    Investors should no longer rely on our previously issued financial statements for fiscal 2022.
    We restated prior periods after finding errors in the valuation of our earn-out liability.
    A prior year adjustment of £900,000 has been made because stock was counted twice.
    The Company identified an error in its 2023 statement of cash flows and has corrected the comparative amounts.
    As a result of the restatement, total liabilities at the end of 2023 increased by $11 million.
    Depreciation had been understated since 2021, and the earlier years shown here have been revised.
    This amendment is being filed to restate our audited financial statements.
    An internal investigation found that sales had been booked before shipment, and 2023 results were reissued.
    公司对2023年度财务报表中的会计差错进行了更正及追溯调整。
  false: |
    Indicate by check mark whether any of those error corrections are restatements that required a recovery analysis.
    The 2023 comparatives have been restated following the finalisation of the purchase price allocation.
    The 2023 results have been restated to reflect the sale of the marine business.
    Prior-year amounts have been restated for the change from LIFO to FIFO.
    The Company restated prior year earnings per share for the rights issue.
    Prior period financial statements have been restated to reflect the merger.
    Comparatives have been restated to show the retail division as a discontinued operation.
    Our clawback policy applies in the event of an accounting restatement.
    A failure of our controls could force us to restate our financial statements.
    The bylaws were restated in October.
    We were not required to restate any financial statements during the year.
    The software detects and corrects errors in customers' invoices.
    报告期内公司不存在重大会计差错更正需追溯重述的情况。
    Prior years were restated on adoption of IFRS 17.
    Accounting errors could require a restatement and damage our reputation.
    The Company entered into a second amended and restated loan agreement.
    No errors in previously issued financial statements were identified.
    Per-share amounts have been restated for the three-for-one stock split.
    Forecasts are subject to error and may prove incorrect.
    本期未发生采用追溯重述法的前期会计差错更正。
legal_proceedings:
  true: |
    On March 3, 2024, Orvel Ltd. asserted claims against the Company in the Delaware Court of Chancery.
    The SEC has informed us that it is looking into our revenue recognition as part of a formal investigation.
    We are appealing a $40 million judgment entered in favor of a former licensee.
    The Company and two officers are the targets of a securities lawsuit.
    A trial on the patent claims of Orvel is scheduled for June 2025.
    In June 2024 the FTC served the Company with a civil investigative demand.
    We agreed to pay $12 million to settle a class action over our billing practices.
    The Group was fined €20 million by the competition authority and has appealed.
    There are 412 asbestos cases pending against the Company.
    Orvel v. the Company remains before the Court of Appeal.
    The EPA has begun an enforcement action against us over emissions at our Ohio plant.
    Litigation with our former landlord is ongoing, and trial is set for May.
    On July 9, 2024, a putative class action was filed against the Company in the Northern District of Illinois.
    A former distributor is seeking damages of €30 million from the Group in an arbitration in Paris.
    We are cooperating with an investigation by the Department of Justice into our export practices.
    In May a jury found that our products infringe two patents and awarded $18 million.
    The state attorney general sued the Company in November over its advertising.
    The Company is one of several defendants in multidistrict litigation over water contamination.
    The tax authority's claim against our Brazilian subsidiary is now before the federal court.
    Two stockholders have asked the Court of Chancery to block the merger.
    The Group has received a letter before action from a customer claiming £6 million.
    公司与某供应商的买卖合同纠纷已由法院受理，涉案金额1,200万元。
    In April 2025, a competitor filed suit in the District of Delaware alleging that our pumps infringe its patents.
    Former drivers have brought a collective action against the Company for unpaid overtime.
    The European Commission carried out inspections at our offices and its investigation is continuing.
    An arbitrator ordered us to pay $7.5 million to a former sales agent.
    We are defending product liability claims brought by about 300 individuals.
    The landlord of our former head office has taken the Group to court over dilapidations.
    The Company's appeal against a customs assessment of $14 million will be heard next year.
    We reached a settlement in principle of the shareholder litigation in January.
    The Division of Enforcement has requested documents about our disclosures as part of a non-public inquiry.
    子公司因工程款纠纷被施工方诉至法院，案件正在审理中。
  false: |
    Litigation is inherently uncertain.
    We record a liability for litigation when a loss is probable.
    Our software helps plaintiffs' lawyers manage lawsuits.
    There are no pending legal proceedings to which the Company is a party.
    We could face lawsuits if our products cause injury.
    Defending a class action can be costly and may distract management.
    Our directors have not been involved in any legal proceedings in the past ten years.
    We know of no investigation of the Company by any authority.
    Estimating the outcome of litigation requires judgment.
    本年度公司无重大诉讼、仲裁事项。
    We are not currently a party to any material lawsuit.
    Third parties may claim that we infringe their patents.
    An adverse judgment could exceed our insurance cover.
    No governmental investigation is pending or, to our knowledge, threatened.
    Legal costs are expensed as incurred.
    Warranty claims were $3 million in 2024.
    报告期内公司未发生重大诉讼事项。
customer_concentration:
  true: |
    Major customers. Pellam accounted for 21% of our net sales.
    We depend on a few large customers. Tarn represented 76 percent of total revenue in fiscal 2024.
    Sales to Tarn were 64% of net revenues.
    Approximately 35% of our revenue was generated from contracts with the U.S. Army.
    We have only one customer.
    Three customers individually accounted for more than 10% of revenue.
    Customers A and B accounted for 31% and 12% of revenue.
    During 2024, 44% of sales were made to two customers.
    All of our revenue is derived from a single customer.
    Customer concentration. Pellam and Tarn together comprised 41% of net sales.
    For 2024, two customers made up 19% and 13% of total revenues.
    Pellam Stores, Inc. and its affiliates accounted for 24% of consolidated net sales.
    Our largest client provided approximately 38% of our fee revenue.
    Revenue from one customer was $52.3 million, or 16% of the total.
    The Group has a single customer whose purchases exceed 10% of its revenue.
    Three wholesalers together were responsible for 88% of gross product sales.
    About two-thirds of our sales are made to one automaker.
    Our five largest customers represented 71% of revenue.
    Contracts with the U.S. government generated 83% of our revenues.
    公司第一大客户销售收入占营业收入的比例为35.6%。
    Our largest customer, a national grocer, accounted for 29% of net sales.
    In 2024 we earned 46% of our revenue from two clients.
    Sales to Marrow Aerospace amounted to 18% of consolidated revenue.
    One distributor was responsible for more than half of our product sales.
    Revenue from transactions with a single customer amounted to €140 million, about 21% of Group revenue.
    Two tenants each contributed over 10% of rental income.
    Customer C represented 12% of total revenues.
    Our top three customers made up 64% of sales.
    Nearly all of our revenue is earned under one contract with a state health agency.
    报告期内，公司对第一大客户的销售额占年度销售总额的47.2%。
  false: |
    Software accounted for 21% of our net sales.
    Cost of sales represented 64% of net revenues.
    One supplier accounted for 30% of cost of sales.
    Our subsidiary, Orvel Inc., accounted for 12% of revenue.
    Sales to Canada accounted for 14% of net sales.
    Sales to Italy represented 14% of net sales.
    Sales to consumers represented 45% of revenue.
    Sales to hospitals accounted for 60% of net sales.
    Sales to commercial customers accounted for 30% of our net sales.
    Our major customers are hospitals, which accounted for 60% of revenue.
    No customer represented as much as 10% of net sales in any year presented.
    Our largest customer accounted for 4% of revenue.
    Online sales represented 28% of revenue.
    Customers in Germany accounted for 17% of our revenue.
    Our largest supplier provided 40% of our raw materials.
    The Group does not derive 10% or more of its revenue from any one customer.
    公司客户较为分散，不存在依赖单一客户的情况。
    No individual customer exceeded 10% of revenue.
    Our ten largest customers together represented 9% of sales.
    Subscription products generated 62% of revenue.
    Sales to customers in Asia were 33% of net sales.
    We are not dependent on any single customer.
    One vendor supplied 25% of our merchandise.
    公司不存在单一客户销售占比超过10%的情形。
covenants:
  true: |
    We did not satisfy the minimum liquidity requirement of the term loan at December 31.
    The notes are currently in default.
    The loan is past due and in default as of year end.
    As of December 31, 2024 the Company was in compliance with all covenants except for the leverage ratio.
    Our leverage ratio was 5.2x against a covenant maximum of 4.5x, and the debt has been classified as current.
    Certain convertible notes have matured and are in default.
    The lender accelerated the loan after declaring an event of default.
    We are operating under a forbearance agreement following our covenant violations.
    At March 31, 2025, the Company was not in compliance with the debt service coverage covenant.
    We obtained a waiver from our lenders for our failure to meet the minimum EBITDA covenant.
    The Group breached the loan-to-value covenant on one of its facilities in September.
    We missed the interest payment due in December, and the notes are in default.
    The Company met all of its covenants other than the tangible net worth test.
    Because a covenant was violated, the term loan is shown as a current liability.
    Our lender sent us a notice of default under the credit agreement in August.
    Net debt was 4.1 times EBITDA, above the covenant limit of 3.5 times.
    The banks agreed to defer the December covenant test, which the Group would otherwise have failed.
    公司资产负债率超过借款合同约定的上限，违反了财务指标条款。
    We were in violation of the fixed charge covenant at the end of the second quarter.
    The Group did not comply with its interest cover covenant, and the banks waived the breach after the year end.
    The Company is in default under its senior secured notes.
    Our lenders have agreed to forbear from exercising their remedies until June.
    Tangible net worth fell short of the amount required by our loan covenants.
    The late delivery of our financial statements was an event of default under the credit facility.
    We amended the credit agreement in March to waive our non-compliance with the leverage covenant.
    One of the three financial covenants was not met at 30 June.
    The loan became repayable on demand when the gearing test was failed.
    公司未能满足银团贷款协议约定的财务指标，已取得银行豁免。
  false: |
    We exceeded the minimum liquidity covenant by $40 million.
    Our interest coverage was above the minimum required by the covenant.
    Our leverage ratio of 2.1x was below the 3.5x maximum permitted by the covenant.
    Our leverage was below the limit set by the financial covenant.
    The plaintiff alleges that we breached the implied covenant of good faith and fair dealing.
    The complaint asserts that the Company violated covenants in the merger agreement.
    We were in compliance with all financial covenants at year end.
    A downturn could cause us to breach the covenants in our credit agreement.
    The facility contains covenants that limit our ability to pay dividends.
    There has been no default under any of our borrowings.
    If we violate a covenant and are unable to obtain a waiver, the debt may be accelerated.
    The Group operated within its covenants throughout the year.
    报告期内公司均按期偿还借款，未发生违约。
    The Group complied with its banking covenants throughout the period.
    Failure to satisfy these covenants would be an event of default.
    Our credit facility requires us to maintain a leverage ratio below 3.5 to 1.
    No event of default had occurred as of year end.
    We expect to remain in compliance with our covenants for the next twelve months.
    We may need to seek a waiver of the covenants if sales decline.
    公司不存在违反借款合同约定的情形。
