# Invented wordings that the patterns were tuned on. `true` must raise the flag; `false` (denials,
# hypotheticals and look-alikes) must not.
going_concern:
  true: |
    These conditions raise substantial doubt about the Company's ability to continue as a going concern.
    Management has concluded that there is substantial doubt about our ability to continue as a going concern for twelve months from the date of issuance.
    The Company has suffered recurring losses and has a net capital deficiency that raise substantial doubt about its ability to continue as a going concern.
    These events indicate that a material uncertainty exists that may cast significant doubt on the Group's ability to continue as a going concern.
    We do not have enough cash to repay the notes due in May 2026, and substantial doubt therefore exists about our ability to continue as a going concern.
    Because we may be unable to refinance the term loan, there is substantial doubt about whether we can continue as a going concern.
    Management's plans do not alleviate the substantial doubt about the Company's ability to continue as a going concern.
    Our auditor's report includes a going concern explanatory paragraph.
    The directors have identified a material uncertainty related to going concern.
    We have not yet earned a profit and our losses raise substantial doubt as to our ability to continue as a going concern.
    Absent new financing, which has not been committed, we will run out of cash in August; accordingly, substantial doubt exists regarding our ability to continue as a going concern.
    Our independent accountants have expressed substantial doubt that we will be able to continue operating.
    Management evaluated whether it can meet its obligations and concluded that substantial doubt exists about its ability to continue as a going concern.
    The financial statements have been prepared on a basis other than going concern.
    上述事项表明存在可能导致对公司持续经营能力产生重大疑虑的重大不确定性。
    公司连续三年亏损，持续经营能力存在重大不确定性。
    Taken together, our liquidity position and debt maturities create substantial doubt regarding whether the Company will be able to continue as a going concern.
    The Company's recurring losses from operations raise substantial doubt about its ability to continue as a going-concern, and the statements do not include any adjustments that might result.
    There is significant uncertainty as to whether the Group can continue as a going concern.
    Management believes the Company will not be able to meet its obligations over the next year, which gives rise to substantial doubt about its ability to continue as a going concern.
    We draw attention to Note 2, which indicates that the Group's current liabilities exceeded its current assets and that a material uncertainty exists in respect of going concern.
    Substantial doubt about the Company's ability to continue as a going concern has not been alleviated by management's plans.
    Without additional capital, we cannot fund operations past June, and these circumstances raise substantial doubt about our ability to continue as a going concern.
    The board doubts that the Company can continue as a going concern for the next twelve months.
    Our auditors have raised going concern doubts in their report on our 2024 accounts.
    In accordance with ASC 205-40, which requires this assessment, we concluded that substantial doubt exists about our ability to continue as a going concern.
    Our limited cash and the uncertainty over whether the facility will be renewed raise substantial doubt about our ability to continue as a going concern.
    The potential acceleration of our debt raises substantial doubt about our ability to continue as a going concern.
    审计报告包含与持续经营相关的重大不确定性段落。
    We have determined that, as a result of the factors above, there exists substantial doubt as to the Company's ability to continue as a going concern within one year.
    Our history of losses and need for additional capital have raised substantial doubt about our ability to continue as a going concern.
    The report of our independent registered public accounting firm contains an explanatory paragraph regarding our ability to continue as a going concern.
    Since lenders have not agreed to extend the loan, a material uncertainty remains that could cast significant doubt upon the Company's ability to continue as a going concern.
    Our ability to continue as a going concern is in substantial doubt.
    Unless we obtain new financing, we will exhaust our cash by March; these conditions raise substantial doubt about our ability to continue as a going concern.
    The Company expects to incur further losses and does not have committed financing, which raises substantial doubt about its ability to continue as a going concern.
    The Company's expected covenant violation and negative cash flows raise substantial doubt about its ability to continue as a going concern.
    Management has concluded that it is probable that the Company will be unable to meet its obligations and that substantial doubt exists about its ability to continue as a going concern.
    Losses from the bankruptcy of our largest customer raise substantial doubt about our ability to continue as a going concern.
    There is no assurance that financing will be available, and these factors raise substantial doubt about the Company's ability to continue as a going concern.
    这些情况表明存在重大不确定性，可能导致对本集团的持续经营能力产生重大疑虑。
    Management has concluded that these uncertainties raise substantial doubt regarding the Company's ability to continue as a going concern for one year after the statements are issued.
    The Company has a working capital deficit and has stated that substantial doubt exists about its ability to continue as a going concern.
    We will not have sufficient liquidity to repay our notes at maturity, so there is substantial doubt about our ability to continue as a going concern.
    These circumstances constitute a material uncertainty which may cast significant doubt over the Group's and the Company's ability to continue as a going concern.
    Our recurring losses have led management to conclude that there is substantial doubt about our ability to continue as a going concern.
    Substantial doubt remains about the Company's ability to continue as a going concern despite the measures described above.
    The fact that we may not be able to refinance our debt raises substantial doubt about our ability to continue as a going concern.
    We have incurred significant losses, expect to continue to do so, and there is substantial doubt about our ability to continue as a going concern.
    The Company's auditors issued a going concern opinion for the year.
    It is doubtful that the Company will be able to continue as a going concern.
    公司已资不抵债，上述情况表明公司持续经营能力存在重大不确定性。
    会计师出具了带持续经营重大不确定性段落的无保留意见审计报告。
    公司流动负债大幅超过流动资产，这些事项导致对公司持续经营能力产生重大疑虑。
    Given our accumulated deficit and limited cash, we have concluded that there is substantial doubt about our ability to continue as a going concern.
    The Company has negative operating cash flows and debt maturing within a year. These factors, among others, raise substantial doubt about its ability to continue as a going concern.
    The dependence on shareholder support represents a material uncertainty that may cast significant doubt on the Group's ability to continue as a going concern.
    Our auditors have included a paragraph in their report stating that substantial doubt exists as to our ability to continue as a going concern.
    Management's plans are not probable of being implemented and thus do not alleviate substantial doubt about our ability to continue as a going concern.
    The upcoming maturity of the notes has created substantial doubt concerning our ability to continue as a going concern.
    There is considerable doubt that the business can carry on as a going concern.
    Our current resources will not fund twelve months of operations, which raises substantial doubt about our ability to continue as a going concern.
    The directors acknowledge that a material uncertainty over going concern exists.
    公司多笔债务逾期、银行账户被冻结，存在可能导致对持续经营能力产生重大疑虑的重大不确定性。
    上述事项使本公司的持续经营能力存在重大疑问。
  false: |
    Management concluded that there is no substantial doubt about the Company's ability to continue as a going concern.
    No conditions or events were identified that raise substantial doubt about our ability to continue as a going concern.
    There are no conditions, considered in the aggregate, which raise substantial doubt about the Company's ability to continue as a going concern.
    If we cannot refinance our debt, there could be substantial doubt about our ability to continue as a going concern.
    A prolonged downturn might raise substantial doubt about our ability to continue as a going concern.
    We have not identified any material uncertainties relating to events or conditions that, individually or collectively, may cast significant doubt on the group's ability to continue as a going concern.
    If we conclude that a material uncertainty exists, we are required to draw attention to the going concern disclosures.
    Each quarter management evaluates whether conditions raise substantial doubt about the Company's ability to continue as a going concern.
    The financial statements have been prepared on a going concern basis.
    Substantial doubt about our ability to continue as a going concern does not exist.
    These matters do not raise substantial doubt about our ability to continue as a going concern.
    Substantial doubt about our ability to continue as a going concern could arise if sales fall sharply.
    The refinancing alleviated the substantial doubt about our ability to continue as a going concern.
    One of our suppliers has disclosed substantial doubt about its ability to continue as a going concern.
    公司不存在导致对报告期末起12个月内的持续经营能力产生重大疑虑的事项或情况。
    如果未来融资失败，公司持续经营能力可能存在重大不确定性。
    Management does not believe that any conditions exist that would raise substantial doubt about our ability to continue as a going concern.
    Nothing has come to our attention that casts significant doubt on the Group's ability to continue as a going concern.
    The directors are satisfied that no material uncertainty over going concern exists.
    Any future default would raise substantial doubt about our ability to continue as a going concern.
    It is possible that future losses will raise substantial doubt about our ability to continue as a going concern.
    Substantial doubt about an entity's ability to continue as a going concern exists when it is probable that the entity will be unable to meet its obligations.
    We considered our cash forecasts and determined that substantial doubt about our ability to continue as a going concern is not raised.
    Our auditors did not express substantial doubt about our ability to continue as a going concern.
    Losing our credit facility, should that occur, might lead our auditors to express substantial doubt about our ability to continue as a going concern.
    Management has no significant doubts about the Company's ability to continue as a going concern.
    经评估，公司持续经营能力不存在重大不确定性。
    Based on this evaluation, substantial doubt about the Company's ability to continue as a going concern was not identified.
    The Company concluded there were no conditions or events, individually or in the aggregate, raising substantial doubt about its ability to continue as a going concern.
    We believe our cash is sufficient and therefore do not have substantial doubt about our ability to continue as a going concern.
    A failure to raise capital could, in turn, raise substantial doubt about our ability to continue as a going concern.
    We may incur losses that raise substantial doubt about our ability to continue as a going concern.
    Management is required to disclose any conditions that raise substantial doubt about the entity's ability to continue as a going concern.
    The directors have a reasonable expectation that the Group will continue as a going concern, and no material uncertainties have been identified.
    Had the refinancing failed, there would have been substantial doubt about our ability to continue as a going concern.
    The auditor's report did not contain a going concern paragraph.
    Future losses could deplete our cash, raising substantial doubt about our ability to continue as a going concern.
    We have concluded that no substantial doubt exists about our ability to continue as a going concern.
    Management's assessment did not indicate substantial doubt about the Company's ability to continue as a going concern.
    In the event we lose our main facility, substantial doubt about our ability to continue as a going concern may arise.
    There is not substantial doubt about the Company's ability to continue as a going concern.
    Our cash balance means that there are no material uncertainties that cast doubt on our ability to continue as a going concern.
    Continued losses could eventually create substantial doubt about our ability to continue as a going concern.
    The Board has no reason to believe that a material uncertainty exists over the Group's ability to continue as a going concern.
    We test goodwill on the assumption that each unit is sold as a going concern.
    本公司评价了自报告期末起12个月的持续经营能力，未发现对持续经营能力产生重大怀疑的事项。
    若亏损持续扩大，公司持续经营能力将面临重大不确定性。
    After reviewing its forecasts, management identified no conditions that raise substantial doubt about the Company's ability to continue as a going concern.
    We do not believe there is substantial doubt about our ability to continue as a going concern.
    An inability to access the capital markets could give rise to substantial doubt about our ability to continue as a going concern.
    If these trends continue, management may conclude that substantial doubt exists about our ability to continue as a going concern.
    The directors found no material uncertainty related to going concern.
    Substantial doubt about the Company's ability to continue as a going concern has not been raised.
    The Group has adequate resources and continues to adopt the going concern basis.
    A severe recession would cast significant doubt on our ability to continue as a going concern.
    管理层认为，不存在可能导致对本公司持续经营能力产生重大疑虑的事项。
    如果重组未能完成，可能导致对公司持续经营能力产生重大疑虑。
material_weakness:
  true: |
    Management identified a material weakness in our internal control over financial reporting related to revenue recognition.
    Our internal control over financial reporting was not effective as of December 31, 2024.
    Because of the material weakness described below, our disclosure controls and procedures were not effective.
    We did not design and maintain effective controls over user access, which constitutes a material weakness.
    These deficiencies, in the aggregate, represent a material weakness.
    The material weakness in inventory controls has not yet been remediated.
    Although it did not result in a misstatement, this deficiency is a material weakness.
    We found two material weaknesses that, if not corrected, could lead to errors in our statements.
    In our opinion, the Company has not maintained effective internal control over financial reporting as of year end.
    A material weakness existed in the tax provision process at year end.
    We have a material weakness in our information technology general controls.
    During the audit, our auditors advised us of a material weakness in the closing process.
    We identified a material weakness and may identify others in the future.
    报告期内，公司存在1个财务报告内部控制重大缺陷。
    报告期内是否发现内部控制重大缺陷 √是 □否
    Our CEO and CFO concluded that a material weakness in internal control existed at year-end.
    Management's assessment revealed material weaknesses in the control environment and in monitoring.
    We lacked sufficient accounting personnel, a deficiency that we consider to be a material weakness.
    The Company did not have adequate segregation of duties, resulting in a material weakness.
    Management has determined that the control deficiencies described above, which could result in a misstatement, are material weaknesses.
    Controls over journal entries did not operate effectively and this was assessed as a material weakness.
    As of year end the following material weakness was outstanding: inadequate review of reconciliations.
    We are working to remediate a material weakness in our accounting for leases.
    A material weakness in internal control over financial reporting was identified in the fourth quarter and will not be considered remediated until the new controls have operated for a sufficient period.
    Management concluded that the Company's internal controls were ineffective.
    Our review of potential errors in billing uncovered a material weakness.
    董事会认定公司在资金管理方面存在内部控制重大缺陷。
    As described in Item 9A, we have identified material weaknesses, and if we fail to remediate them our reporting could be harmed.
    Management concluded that, as of December 31, the Company had a material weakness relating to income taxes.
    The aggregation of these deficiencies gives rise to a reasonable possibility that a misstatement would not be detected, and so constitutes a material weakness.
    Two material weaknesses remained unremediated at year-end.
    The Company's internal control over financial reporting is not effective.
    The auditors reported a material weakness over the valuation of inventory to the Audit Committee.
    We did not maintain effective controls over revenue, and this control deficiency is a material weakness.
    Our testing showed a material weakness in change management controls.
    While no misstatement resulted, management identified a material weakness in user access controls.
    We remediated the prior-year weakness but identified a new material weakness in payroll.
    The Group has identified a material weakness, as defined by the PCAOB, in its consolidation process.
    经认定，公司报告期内存在一项非财务报告内部控制重大缺陷。
    In connection with the year-end audit, we identified a material weakness in the design of controls over business combinations.
    Management concluded that our internal control over financial reporting was not effective due to a material weakness in revenue.
    The following material weaknesses have been identified and included in management's assessment.
    Our finance function lacked review controls, and we determined this to be a material weakness.
    There is a material weakness in our internal control over cash disbursements.
    Ineffective IT controls led to a material weakness at two subsidiaries.
    The material weakness that we first reported in 2023 continues to exist.
    The Company disclosed a material weakness in its controls over consolidation.
    We have begun, but not completed, remediation of a material weakness in inventory accounting.
    Management believes the deficiencies amount to a material weakness.
    内部控制评价发现公司在关联交易审批方面存在重大缺陷。
    由于存在上述重大缺陷，董事会认为公司未能保持有效的财务报告内部控制。
    During the fourth quarter, management discovered a material weakness in controls over the review of manual journal entries.
    Based on this evaluation, our principal officers concluded that internal control over financial reporting was not effective at the reasonable assurance level.
    We have concluded that the lack of oversight of a service provider is a material weakness.
    Our independent auditor identified three material weaknesses during its audit.
    As of December 31, 2024, a material weakness existed in our procurement controls, and it could result in a material misstatement.
    These control failures were determined to be material weaknesses.
    The Company did not maintain effective internal control over financial reporting because of the effect of a material weakness.
    We continue to have a material weakness related to segregation of duties.
    A material weakness was found in the way we reconcile cash.
    公司在存货管理方面的内部控制存在重大缺陷，尚未完成整改。
    本年度共发现2项财务报告内部控制重大缺陷。
  false: |
    We found no material weakness.
    A material weakness could arise in the future.
    Management did not identify any material weaknesses in internal control over financial reporting.
    No material weaknesses were identified during the year.
    If we identify a material weakness, investors may lose confidence in our reports.
    We cannot assure you that we will not discover material weaknesses.
    The deficiency did not rise to the level of a material weakness.
    Failure to maintain controls may result in a material weakness being reported.
    The material weakness reported last year has been remediated.
    Management concluded that the deficiency was not a material weakness.
    Should our internal control be found not effective, our share price would suffer.
    Management may not conclude that control is effective when one or more material weaknesses exist.
    A significant deficiency is less severe than a material weakness, yet is important enough to be reported.
    The identification of a material weakness would harm our reputation.
    报告期内未发现财务报告内部控制重大缺陷。
    报告期内是否发现内部控制重大缺陷 □是 √否
    Our assessment disclosed no material weaknesses.
    We are not aware of any material weakness in our internal control.
    Neither management nor our auditors identified a material weakness.
    None of the deficiencies identified, individually or in the aggregate, constituted a material weakness.
    Material weaknesses may be discovered in the future.
    Any material weakness that we identify could cause our stock price to decline.
    There can be no assurance that material weaknesses will not be identified.
    Management evaluated the deficiencies and determined that they do not amount to a material weakness.
    We identified a significant deficiency, but not a material weakness.
    Acquired businesses sometimes have material weaknesses that we would have to remediate.
    Our internal control over financial reporting was effective and free of material weaknesses.
    公司不存在非财务报告内部控制重大缺陷。
    Management's evaluation did not reveal a material weakness.
    There were no significant deficiencies or material weaknesses in internal control.
    We may in the future identify material weaknesses or significant deficiencies.
    The discovery of a material weakness in future periods could result in late filings.
    No material weakness, significant deficiency or other reportable condition was found.
    Testing may reveal deficiencies that are deemed to be material weaknesses.
    We have had no material weaknesses since our initial public offering.
    The Audit Committee reviews with management whether any material weaknesses exist.
    Our controls are designed to reduce the chance that a material weakness exists.
    Management did not, in its assessment, identify a material weakness.
    If our internal controls are ineffective, we may be unable to prevent fraud.
    如果内部控制出现重大缺陷，可能影响财务报告的准确性。
    No material weakness in internal control over financial reporting was detected.
    Management has not found any material weakness to date.
    We could discover material weaknesses as we integrate the acquired business.
    The significant deficiency was not considered a material weakness.
    Were a material weakness to be identified, we would have to disclose it.
    Our auditors reported no material weaknesses.
    It is possible that a material weakness will be found in future years.
    A material weakness, if one were identified, could harm our stock price.
    We determined that no material weakness existed at year end.
    Rapid growth increases the risk of a material weakness being identified.
    于内部控制评价报告基准日，公司不存在财务报告内部控制重大缺陷。
    公司未识别出内部控制重大缺陷。
    Management identified no material weaknesses as of year end.
    We have not experienced a material weakness in internal control.
    New systems might introduce a material weakness in our controls.
    If a material weakness is discovered, we could lose investor confidence.
    These deficiencies, alone or combined, are not material weaknesses.
    We cannot guarantee that a material weakness will not occur.
    The audit did not uncover any material weakness.
    Material weaknesses could exist that we have not yet detected.
    报告期内，公司内部控制未出现重大缺陷。
    若未来发现内部控制重大缺陷，公司将及时整改。
restatement:
  true: |
    We have restated our consolidated financial statements for 2023 to correct an error in revenue recognition.
    The Audit Committee concluded that our previously issued financial statements should no longer be relied upon.
    As discussed in Note 2, the 2023 financial statements have been restated to correct a misstatement.
    The comparative figures have been restated to correct a prior period error in the valuation of inventory.
    The Company restated its results for the first three quarters of 2024.
    This report includes the restatement of our previously issued financial statements for fiscal 2022.
    We discovered that lease costs had been understated, and we are restating the affected periods.
    In May 2024 we corrected errors in the previously reported amounts of deferred tax.
    Prior year revenue was overstated by $14 million and has been corrected retrospectively.
    Indicate by check mark whether the financial statements of the registrant included in the filing reflect the correction of an error to previously issued financial statements. ☒
    公司对前期会计差错进行了更正，并追溯调整了2022年度财务报表。
    因2021年度多计收入，公司对比较数据进行了追溯重述。
    Fiscal 2023 amounts have been restated because of errors in the accounting for rebates.
    On February 2, the Board determined that the Company must restate its annual financial statements for 2022 and 2023.
    The Company has restated its previously issued consolidated financial statements.
    Investors should no longer rely on the financial statements in our 2023 annual report.
    We identified a material error in our 2023 cash flow statement and have revised that statement accordingly.
    The restatement reduced previously reported net income by $31 million.
    In accordance with IAS 8, the Group has corrected the error by restating each affected line item for the prior period.
    Our 2022 results, which did not properly reflect returns, were restated in this report.
    During the year we restated prior-period segment results and consolidated revenue to correct improperly recorded sales.
    The prior year balance sheet contained a misstatement of inventories, which has now been corrected.
    公司发现以前年度存在会计差错，采用追溯重述法进行更正。
    The accompanying 2023 consolidated financial statements have been restated.
    We restated fiscal 2022 to correct the misclassification of certain cash flows.
    Management determined that revenue had been recognized prematurely, and the Company has therefore restated the prior year.
    Note 3 describes the restatement of the Company's 2023 financial statements for errors in share-based compensation.
    We filed an amended annual report to restate our financial statements for the year ended June 30, 2023.
    Opening retained earnings were reduced by £4.1m to correct a prior year error.
    Our audited statements for 2022 contained material errors and cannot be relied upon.
    The Company corrected a material misstatement in its previously issued financial statements.
    Following an internal investigation, the Company restated three years of earnings.
    本公司对2021年度财务报表的会计差错进行追溯调整。
    The Company has restated its 2023 balance sheet and income statement to correct errors in lease accounting.
    We determined that our previously issued financial statements were materially misstated and have restated them.
    Certain 2023 amounts were restated to correct an overstatement of inventory.
    The Audit Committee concluded on March 1 that the financial statements for fiscal 2023 should be restated because of an error.
    As a result of these errors, we are restating our quarterly results.
    The Group identified an error in the 2023 tax charge, and comparatives have been restated accordingly.
    This Form 10-K restates our consolidated financial statements for 2022.
    The restatement of our 2023 results lowered revenue by $12 million.
    Previously reported goodwill was incorrect and has been restated.
    公司对2022年年度报告中的会计差错进行了更正。
    因前期收入确认存在错误，公司追溯调整了上年比较数据。
    We have restated the accompanying 2023 financial statements to correct our accounting for warrants.
    The Company's previously issued financial statements for 2022 and 2023 have been restated due to errors in inventory costing.
    In preparing this report we found that expenses had been understated, and the prior year has been restated.
    The Board concluded that the 2023 interim financial statements should not be relied upon.
    The 2023 comparatives are restated for the correction of an error in deferred revenue.
    Management restated last year's cash flow statement after discovering a classification error.
    This note presents the effect of the restatement on our 2023 balance sheet.
    We revised our previously issued financial statements to correct a material overstatement of receivables.
    An accounting error required us to restate fiscal 2023 earnings.
    公司对以前年度少计成本的会计差错予以更正，并重述了比较报表。
    经自查，公司2022年度财务报表存在会计差错，已追溯调整。
  false: |
    We have not restated any previously issued financial statements.
    No restatement was required to correct an error.
    Errors in our estimates could require us to restate our financial statements.
    If we had to restate our results to correct an error, our stock price could fall.
    We entered into an Amended and Restated Credit Agreement in 2024.
    Prior year amounts have been restated to reflect the adoption of IFRS 16.
    The Company restated prior periods for the two-for-one stock split.
    In the event of an accounting restatement to correct an error, executives must repay incentive pay.
    There were no corrections of errors in previously issued financial statements.
    The error was immaterial and did not require a restatement of prior periods.
    本报告期未发生前期会计差错更正。
    公司对重大会计差错更正原因及影响的分析说明 □适用 √不适用
    There has been no restatement of our financial statements.
    Management concluded that restating prior periods for the error was unnecessary.
    A restatement of previously issued financial statements could damage investor confidence.
    We have never had to restate our financial results.
    Prior periods were not restated.
    Comparative information has been restated to present the sold division as a discontinued operation.
    Our policy allows the Board to recover bonuses following a restatement due to material error.
    Changes in accounting rules may force us to restate prior results.
    No errors requiring restatement of prior-year financial statements were found.
    The Restated Certificate of Incorporation was corrected in 2019.
    The financial statements do not reflect the correction of an error to previously issued financial statements.
    No prior period amounts have been restated for errors.
    We could be required to restate our financial statements if our judgments prove incorrect.
    The Company did not identify any errors that required a restatement.
    Discovery of an error might lead to a restatement of previously issued financial statements.
    The adoption did not result in a restatement of prior periods.
    Share amounts have been retroactively restated to give effect to the reverse split.
    Restatements to correct errors are costly and would divert management's attention.
    We were not required to prepare an accounting restatement during the year.
    There were no restatements of previously issued financial statements during the year.
    We did not restate prior periods, since no error was found.
    A future restatement to correct errors would expose us to litigation.
    Should we discover an error, we may have to restate prior periods.
    Segment results for 2023 were restated to reflect our new reporting structure.
    The Company has not been required to restate its financial statements.
    Complex accounting rules create a risk that we will restate our financial statements.
    The Second Amended and Restated Bylaws corrected a typographical error.
    报告期内公司不存在重大会计差错更正需追溯重述的情况。
    No restatement of prior-year financial statements has been made.
    The Company has not corrected any error in previously issued financial statements.
    Misapplying these rules could result in a restatement of our financial statements.
    If errors are found, previously issued financial statements may need to be restated.
    Earnings per share for 2023 have been restated for the bonus issue.
    We did not have any restatements to correct errors in the periods presented.
    We amended and restated our revolving credit facility in June.
    Prior periods have not been restated for the new standard.
    本期无前期会计差错更正事项。
legal_proceedings:
  true: |
    On March 3, 2024, a putative class action was filed against the Company in the Southern District of New York.
    A former distributor sued us for breach of contract and seeks $40 million.
    The Company is a defendant in a patent infringement suit in Delaware.
    In June the Department of Justice opened an investigation into our pricing practices.
    We received a subpoena from the SEC concerning our revenue practices.
    A customer commenced arbitration against the Group, claiming €25 million.
    We are currently defending a lawsuit that alleges our products were defective.
    In May 2024, a jury awarded a competitor $120 million in damages against us.
    The Company has been named in a shareholder derivative complaint alleging breach of fiduciary duty.
    2023年5月，某供应商向法院提起诉讼，要求公司支付货款3,200万元。
    公司收到中国证监会的立案告知书。
    The State of Ohio has brought an action against the Company alleging deceptive marketing.
    A competitor has accused us of patent infringement in a case now before the Eastern District of Texas.
    The Company is party to litigation with a former supplier, which claims damages of $18 million.
    Shareholders filed two securities class actions against us and our officers, and we may incur substantial costs.
    The Federal Trade Commission is investigating our subscription practices.
    We are the subject of a pending lawsuit concerning unpaid overtime.
    Proceedings were issued against a subsidiary in the High Court in respect of a terminated contract.
    A lawsuit seeking $50 million is pending against the Company in California.
    We have accrued $9 million for a lawsuit brought by former employees.
    公司因合同纠纷被某客户诉至法院，涉案金额1.2亿元。
    In October, a group of franchisees initiated legal action against the Company for alleged misrepresentation.
    The Company was served with a complaint in the Superior Court of California on April 2.
    A patent holder has filed suit against us in the District of Delaware.
    We are a defendant in several product liability lawsuits, and we believe they are without merit.
    The European Commission has initiated antitrust proceedings against the Group.
    The Company is being sued by its former chief supplier for $30 million.
    An arbitral tribunal ordered the Company to pay $12 million, and we have appealed.
    On June 5, the Attorney General of Texas filed a petition against us alleging violations of state privacy law.
    The Company is a party to a class action concerning its 2022 data breach.
    公司作为被告涉及一起专利侵权诉讼，目前尚在审理中。
    On July 9, a former employee filed a whistleblower complaint against the Company in federal court.
    The Company and two officers were named as defendants in a securities class action.
    We are in litigation with a former licensee over unpaid royalties of $22 million.
    A consumer group has launched a collective action against the Group in the Netherlands.
    The SEC is conducting an investigation of our accounting for rebates.
    Plaintiffs allege that the Company fixed prices and seek treble damages.
    In November the Company was sued in Illinois state court over its use of biometric data.
    The Company faces a $200 million lawsuit from a former partner.
    A claim for damages has been brought against the Company by a contractor.
    某公司以侵犯商业秘密为由起诉本公司，索赔5,000万元。
    子公司与承包商的工程款纠纷已提交仲裁委员会仲裁。
    In February 2025, a supplier filed a lawsuit against us seeking $15 million for breach of contract.
    The Company is currently a defendant in an antitrust class action pending in New Jersey.
    A rival has commenced patent infringement proceedings against the Group in Germany.
    We have been sued by a group of former employees over unpaid wages.
    The Department of Justice has issued a subpoena to the Company in a criminal investigation.
    A shareholder derivative suit was filed against our directors in the Court of Chancery.
    The Company is contesting an arbitration brought by its former joint venture partner.
    2024年3月，公司被供应商起诉，要求支付违约金800万元。
    公司因涉嫌信息披露违法违规被证监会立案调查。
  false: |
    We are not a party to any material pending legal proceedings.
    No lawsuits have been filed against the Company.
    We may be sued by competitors for patent infringement.
    From time to time, we are named as a defendant in lawsuits arising in the ordinary course of business.
    If a class action were filed against us, the cost of defending it could be substantial.
    The Company is not a defendant in any litigation.
    We have not received any subpoena from a regulator.
    Lawsuits could be brought against us alleging product defects.
    本年度公司无重大诉讼、仲裁事项。
    若公司被客户起诉，可能产生额外费用。
    There are no material legal proceedings pending against us.
    We are not currently involved in any lawsuit or arbitration.
    Third parties might file complaints against us alleging infringement.
    To our knowledge, no governmental authority has opened an investigation into our business.
    Companies in our industry are often sued.
    We could become a defendant in product liability litigation.
    Neither the Company nor any subsidiary has been named as a defendant in a material suit.
    报告期内公司未发生重大诉讼、仲裁。
    We know of no material pending or threatened litigation against us.
    As of year end, no suits had been brought against the Company.
    We may from time to time become involved in a lawsuit or investigation.
    Customers could file class actions against us if our products fail.
    The Company has not been sued in connection with the recall.
    Any lawsuit filed against us, regardless of merit, could be expensive.
    We are not the subject of an investigation by any regulator.
    截至报告期末，公司不存在未决诉讼。
    There is no litigation pending or, to our knowledge, threatened against the Company.
    The Company is not presently a party to any lawsuit.
    Regulators may open an investigation into our practices at any time.
    If we are sued for infringement, we may have to pay damages.
    No class action has been filed against us.
    We have never been a defendant in a patent suit.
    Our products expose us to the possibility that lawsuits are filed against us.
    报告期内，公司没有作为被告的重大诉讼。
    公司未来可能因产品质量问题被起诉。
    We are not involved in any material litigation.
    No legal proceedings are pending against the Company or its subsidiaries.
    Competitors could bring lawsuits against us over our advertising.
    Should a regulator commence proceedings against us, we could be fined.
    Management is not aware of any lawsuit filed against the Company.
    We may be named as a defendant in future litigation.
    The Group has not been served with any complaint.
    本报告期公司不存在重大诉讼、仲裁事项。
customer_concentration:
  true: |
    One customer accounted for 23% of our total revenues in 2024.
    Our largest customer represented approximately 31% of net sales.
    Sales to Harrowgate Stores accounted for 18% of consolidated net sales.
    We derived 42% of our revenue from a single customer.
    Two distributors each accounted for more than 10% of revenue.
    Revenues from one customer amounted to €84 million, or 14% of the Group's total revenue.
    Customer A accounted for 27% of revenue, and no other customer exceeded 10%.
    Our five largest customers together made up 68% of sales.
    Penhallow Motors, Inc. accounted for 35 percent of our net sales.
    Approximately one-third of our revenue comes from our largest client.
    In 2024, three customers represented 22%, 15% and 11% of total revenue, respectively.
    公司对第一大客户的销售收入占营业收入的比例为45.20%。
    前五名客户销售额8.2亿元，占年度销售总额76.5%。
    A single retailer generated 26% of our net revenue.
    Net sales to our two largest customers were 19% and 12% of consolidated net sales.
    During 2024, 38% of revenues were attributable to one customer.
    Our biggest customer, Dunmore Retail, contributed about a quarter of our sales.
    We depend on one customer for 55% of our revenue.
    Revenue of $212 million (2023: $180 million) was derived from a single external customer, being more than 10% of Group revenue.
    Dunmore Retail, our largest customer, accounted for 17.5% of net sales, and its loss would harm us.
    The Company had one customer that exceeded 10% of revenues.
    Transactions with one customer amounted to 10 per cent or more of the Group's revenues.
    One customer accounted for 31% of revenue and 44% of accounts receivable.
    来自单一客户的收入为5.6亿元，占本集团总收入的18%。
    Our top customer made up 29% of fiscal 2024 revenue.
    Two customers accounted for approximately 45% of our net revenues.
    Sales to one wholesaler represented 12.4% of the Company's total sales.
    Halden Corp. represented 22% of our consolidated revenues, and no other customer represented more than 10%.
    More than half of our revenue is generated by our three largest customers.
    Revenues from Kestrel, a customer since 2015, were 19% of total revenues.
    One client was responsible for 33% of our billings.
    Our revenue is concentrated: a single government agency customer provided 61% of it.
    Marlow Foods accounted for 24% of our net sales and is our largest customer.
    报告期内，公司最大客户销售额占营业收入的32.1%。
    Our largest customer accounted for 41% of revenues in 2024 and 37% in 2023.
    Approximately 28% of the Company's net sales were to one customer.
    Sales to our largest distributor comprised 16% of total revenue.
    Three customers individually accounted for more than 10% of our revenue.
    Revenue from Customer B was 13% of consolidated revenue.
    The Group's largest client generated 21 per cent of turnover.
    We rely on a single customer, Ardent Mobile, for roughly 60% of our sales.
    Corvid Retail Ltd. accounted for 19% of our total revenues.
    Our top three customers represented 58% of net sales.
    In fiscal 2024, Norrow and Tavish, both distributors, accounted for 18% and 14% of revenue.
    公司向第一大客户销售的金额占年度销售总额的比例为38.6%。
    报告期内，客户A贡献的收入占公司营业收入的25%。
    One customer represented 34% of our consolidated revenue for the year.
    Our two largest customers accounted for 27% and 15% of net sales, respectively.
    We generated 48% of our revenues from one distributor.
    Sales to Pellam Supermarkets represented approximately 22% of total net sales.
    Revenues of approximately €95 million, or 17% of total revenues, are derived from a single external customer.
    A major customer contributed 30% of the Group's revenue.
    Tarn Aerospace Corporation, our principal customer, accounted for 52% of sales.
    Substantially all of our revenue comes from two customers.
    Net revenue from our largest reseller totaled 11.5% of net revenue.
    公司对单一客户的销售收入占比达到41%。
    前五大客户合计销售金额占年度销售总额比例为82.3%。
  false: |
    No single customer accounted for more than 10% of our revenues.
    No customer represented 10% or more of net sales in any period.
    Our largest customer accounted for 4% of revenue.
    Our largest customer accounted for less than 10% of total revenue.
    In the future, one customer could account for more than 10% of our revenue.
    If a single customer were to account for 20% of our sales, our results would be more volatile.
    Sales to customers outside the United States accounted for 45% of revenue.
    We did not have any individual customer that represented 10% or more of revenue.
    None of our customers accounted for ten percent or more of net sales.
    Our top ten customers accounted for 14% of revenue.
    公司不存在单一客户销售收入占比超过10%的情形。
    No one customer made up as much as 10% of sales.
    We do not depend on any single customer for 10% or more of our revenue.
    Each of our customers accounted for under 10% of revenue.
    Consolidation among retailers may result in a single customer representing over 10% of our sales.
    There were no customers that individually exceeded 10% of revenues.
    Revenue from our largest customer grew 15% and was 6% of total revenue.
    Our largest customer increased its purchases by 25%, helping sales.
    One supplier accounted for 30% of our cost of sales.
    Our customer base is diversified, with no individual client exceeding 10% of revenue.
    No individual customer or distributor accounted for 10% or more of consolidated revenue.
    The Company has no customer that accounts for more than ten percent of its revenues.
    Revenue from any single customer did not exceed 10% of total revenue.
    We expect that one customer may represent more than 10% of revenue next year.
    Our largest customer represented 7% of net sales, and our online channel represented 35% of net sales.
    The Group does not have a single customer which accounts for 10% or more of revenue.
    Europe accounted for 28% of revenue, with growth across key customers.
    One customer accounted for 15% of accounts receivable, but none accounted for 10% of revenue.
    Sales to Europe accounted for 24% of net sales.
    Our subsidiary Brightline Inc. accounted for 30% of consolidated revenue.
    No customer accounted for greater than 10% of revenue in 2024.
    We had no single customer representing 10% or more of total sales.
    Not one of our customers made up 10% of revenue.
    If our largest customer grows, it could represent 15% of our revenue.
    Our largest client accounted for approximately 3% of revenues.
    Retail customers accounted for 62% of revenue and wholesale customers for the rest.
    Revenues from no single external customer amounted to 10 per cent or more of the Group's revenues.
    The top 20 customers represented 18% of sales.
    本集团没有任何单一客户的收入占总收入的10%或以上。
    No single customer generated 10% or more of our revenue.
    None of the Group's customers individually exceeded 10% of total revenue.
    We do not have any customer that accounts for more than 10% of net sales.
    A merger of two customers could leave one customer accounting for 20% of our revenue.
    Our biggest customer made up 5% of sales.
    International customers represented 40% of net revenue.
    There was no customer with sales above 10% of the total.
    公司不存在向单个客户的销售比例超过总额50%的情况。
covenants:
  true: |
    As of December 31, 2024, we were not in compliance with the leverage ratio covenant under our credit facility.
    The Group breached its interest cover covenant at the year end.
    We obtained a waiver from our lenders for our failure to meet the minimum liquidity covenant.
    The Company violated certain financial covenants of its term loan during the third quarter.
    We failed to satisfy the fixed charge coverage ratio required by the credit agreement.
    The net worth covenant was not met at June 30, so the loan is classified as current.
    Our lenders agreed to waive the covenant default until May 31, 2025.
    We are in default under our senior notes.
    Our leverage ratio of 5.1 exceeded the maximum of 4.5 permitted by the covenant.
    The loss resulted in a breach of the debt covenants in our revolving facility.
    截至年末，公司未能满足银行借款协议约定的财务指标。
    公司违反了贷款合同中的财务约束条款，相关借款已重分类为流动负债。
    At year end the Company was in violation of the minimum EBITDA covenant in its loan agreement.
    We fell out of compliance with our debt covenants in the second quarter.
    The banks granted a temporary waiver after the Group exceeded its gearing covenant.
    The Company did not remain in compliance with the financial covenants of its revolver.
    Our failure to comply with the interest coverage covenant at December 31 constituted an event of default.
    A covenant breach occurred on September 30, and the lenders may demand repayment.
    Following the breach of a loan covenant, $60 million of borrowings became repayable on demand.
    We were in compliance with all covenants except the maximum leverage ratio, for which we received a waiver.
    The Company was not in compliance with certain terms of its credit agreement at year end.
    We missed an interest payment on our notes, which is an event of default under the indenture.
    本公司未遵守银团贷款的财务契约，已取得银行豁免。
    The Company was not compliant with the debt service coverage covenant as of the balance sheet date.
    We breached the minimum liquidity requirement of our term loan in November.
    In January the lenders waived our noncompliance with the leverage covenant.
    As a result of the impairment, the Group did not meet the tangible net worth covenant in its bank facility.
    The Company is currently in default of certain covenants under its mortgage loans.
    Two financial covenants were breached during the year and the loans have been reclassified as current.
    We entered into an amendment and waiver under which the lenders waived existing events of default.
    Because our EBITDA fell, we could not satisfy the leverage covenant at December 31, 2024.
    The Company has received notice from its lender that it is in breach of the loan agreement.
    报告期内，公司资产负债率超过借款合同约定的上限，触发违约条款。
    At March 31, the Company was not in compliance with two financial covenants in its revolving credit agreement.
    The Group was in breach of the loan-to-value covenant on its property loan.
    We violated the minimum EBITDA covenant and are negotiating with our lenders.
    The Company failed to maintain the current ratio required by its loan covenants.
    We received a waiver of the interest coverage covenant for the fourth quarter.
    The leverage covenant was breached at the December test date.
    Our lenders have agreed to forbear from exercising remedies arising from our covenant defaults.
    The Company defaulted on its term loan in October.
    Due to a covenant violation, all of our long-term debt has been classified as current.
    We did not comply with the reporting covenant in our indenture.
    公司未达到贷款协议规定的利息保障倍数，构成违约。
    截至报告期末，本集团违反了部分银行借款的限制性条款。
    As of year end, we were not in compliance with the minimum fixed charge coverage covenant of our credit facility.
    The Company breached a financial covenant under its senior loan in the third quarter.
    We failed to meet the maximum leverage covenant, and our lenders granted a waiver.
    The Group was in violation of its banking covenants at 31 December.
    The lenders waived the Company's breach of the net debt covenant.
    Our interest coverage ratio fell below the minimum required by our debt covenants.
    An event of default occurred under our credit agreement when we missed the liquidity test.
    Certain covenants attached to the bank loan were not complied with.
    公司未能遵守银行贷款协议中的财务约束条款。
    由于净利润下滑，公司不符合借款合同约定的财务指标要求。
  false: |
    We were in compliance with all financial covenants as of December 31, 2024.
    The Group has not breached any of its loan covenants.
    If we are not in compliance with our covenants, lenders could accelerate the debt.
    A breach of these covenants could result in an event of default under the credit agreement.
    We may need to obtain a waiver of the leverage covenant.
    There were no covenant violations under the credit facility during the year.
    We are not in default under any of our debt agreements.
    No waiver of any covenant was requested or obtained.
    We were not in violation of any covenant.
    Our credit agreement contains covenants that limit our ability to incur debt.
    Were we to be in breach of a covenant, the banks could cancel the facility.
    报告期内，公司未违反借款协议约定的财务指标。
    若公司违反借款合同约定，银行有权要求提前还款。
    The Company complied with all loan covenants throughout the year.
    We have never violated a financial covenant.
    Failure to satisfy the leverage covenant would allow lenders to accelerate our loans.
    No event of default has occurred under the credit agreement.
    We do not expect to breach any covenant in the next twelve months.
    In a severe downside scenario, the Group would be in breach of its interest cover covenant.
    None of the covenants was breached during the period.
    We have not needed to obtain waivers of our debt covenants.
    An economic downturn could leave us not in compliance with our covenants.
    The Group has had no defaults or breaches of covenants on its borrowings.
    We remained in compliance with the covenants under our credit agreement at all times.
    There has been no breach of any loan covenant.
    We might fail to meet our financial covenants if earnings decline.
    Noncompliance with these covenants could result in acceleration of the debt.
    The Company did not violate any of its debt covenants in 2024.
    At no time during the year was the Group in breach of its covenants.
    The lenders may terminate the facility upon a breach of covenant.
    We monitor our ratios so that covenants are not breached.
    The agreement treats as a default any period in which we are not in compliance with the leverage covenant.
    No waivers of covenants have been sought from our lenders.
    The Company was in compliance with its debt covenants at year end and expects to remain so.
    We have not defaulted on any of our loans.
    If we breach a covenant and do not obtain a waiver, our debt could be accelerated.
    There have been no breaches of the financial covenants of any borrowing in the current period.
    A decline in earnings could cause us to violate the leverage covenant.
    We did not request or receive any covenant waiver.
    The Group has not been in breach of any covenant.
    Any failure to meet the covenants would be an event of default.
    公司不存在违反借款合同限制性条款的情形。
    一旦公司未能满足贷款协议的财务指标，银行可宣布贷款提前到期。
    We complied with every covenant in our debt agreements during the year.
    The Company was not in breach of any financial covenant.
    If we fail to comply with these covenants, the lenders could declare a default.
    Lower earnings might put us in violation of the leverage covenant.
    No covenants were violated in either year.
    We have not required a waiver of any covenant.
    A covenant breach would make the loans repayable on demand.
    Management does not anticipate a breach of the loan covenants.
    报告期内公司未发生违反借款协议约定的情况。
audit_opinion:
  true: |
    In our opinion, except for the effects of the matter described in the Basis for Qualified Opinion paragraph, the financial statements present fairly, in all material respects, the financial position of the Company.
    In our opinion, because of the significance of the matter described below, the consolidated financial statements do not present fairly the financial position of the Group.
    We do not express an opinion on the accompanying consolidated financial statements.
    Our auditor issued a qualified opinion on the 2024 financial statements.
    会计师事务所为本公司出具了保留意见的审计报告。
    In our opinion, except for the possible effects of the matter described above, the consolidated financial statements give a true and fair view of the financial position of the Group.
    Because we could not obtain sufficient evidence, we do not express an opinion on these financial statements.
    The independent auditor expressed an adverse opinion on the consolidated financial statements.
    会计师事务所对公司2023年度财务报告出具了无法表示意见的审计报告。
    In our opinion, except for the omission of the information described above, the financial statements present fairly, in all material respects, the financial position of the Company.
    In our opinion, the accompanying financial statements do not give a true and fair view of the state of the Group's affairs.
    We were engaged to audit the statements, but we do not express an opinion on the consolidated financial statements.
    年审会计师对本年度财务报表出具了保留意见。
    In our opinion, except for the possible effects of our not having observed the inventory count, the financial statements give a true and fair view of the Group's affairs.
    In our opinion, because the subsidiary has not been consolidated, the financial statements do not present fairly the financial position of the Company.
    We have not been able to obtain sufficient evidence and accordingly do not express an opinion on these financial statements.
    会计师事务所为公司出具了无法表示意见的审计报告。
    In our opinion, except for the effects of the unrecorded impairment, the consolidated financial statements present fairly, in all material respects, the financial position of the Group.
    In our opinion, owing to the significance of the matter described below, the accounts do not give a true and fair view.
    Because of these uncertainties, we do not express an opinion on the accompanying financial statements.
    审计机构对公司本年度财务报告出具了保留意见的审计报告。
  false: |
    Our auditor could issue a qualified opinion if records are incomplete.
    The auditor has not issued a qualified opinion in any year.
    Accordingly, we do not express an opinion on the effectiveness of internal control.
    Our report expressed an adverse opinion on internal control over financial reporting.
    会计师事务所为本公司出具了标准无保留意见的审计报告。
    Our opinion is not qualified in respect of this matter.
    If our auditor issued a qualified opinion, we would be in default under our loans.
    如果会计师出具否定意见的审计报告，公司股票可能被实施退市风险警示。
    The auditor did not issue a qualified or adverse opinion on the financial statements.
    A qualified opinion from our auditor could trigger a default.
    公司最近三年未被出具保留意见的审计报告。
    Our lenders could accelerate the loan if the auditor gave a qualified opinion.
    The auditors have never issued an adverse opinion on our financial statements.
    公司不存在被出具否定意见审计报告的情形。
    We must deliver financial statements that are not subject to a qualified opinion.
    The exchange may delist a company whose auditor issues a disclaimer of opinion.
    如公司被出具无法表示意见的审计报告，股票可能被实施退市风险警示。
