# Row labels of the primary statements, under US GAAP, IFRS and Chinese standards.
#
# A pattern is a regular expression over a label's letters alone, in lower case. Spaces,
# punctuation, digits and Chinese numbering (一、 其中：) are ignored, and words in brackets are
# optional: "net income" matches "Net income (loss) (Note 3)".

# Each pattern must match a whole label. Where order matters, the best comes first.
labels:
  revenue_total:
    - total (consolidated )?revenues?
    - total (net )?(operating )?(revenues?|(sales|revenues?) and (other )?(operating )?(revenues?|sales))( net)?
    - (total )?(net )?revenues? net of interest expense
    - total (net )?(operating )?sales( net)?
    - total (net )?(operating )?(revenues?|sales) and (other|nonoperating)( operating)?( income)?
    - total (insurance revenue|turnover|revenue from operations)
    - 营业总收入|营业收入合计|收入合计|收入總額
  revenue:
    - net (operating )?(revenues?|sales)( revenues?| and (operating )?revenues?)?
    - (consolidated |group |operating |sales )?(revenues?|sales|turnover)( net| from operations)?
    - sales to (external )?customers|revenues? from contracts with customers|sales of goods and services
    - (sales|revenues?) and (other )?(operating )?revenues?
    - 营业收入|營業收入|收入|收益
  fund_revenue:
    - total investment income
  bank_revenue_total:
    - total (operating )?income
    - net banking income
    - net operating income
  net_interest_income:
    - net interest (income|revenue)
  noninterest_income:
    - total (non interest|other( operating)?) (income|revenues?)
  operating_income:
    - (total )?operating (income|profit|earnings|loss|result)( loss| income| profit)?
    - (total )?(income|earnings|profit|loss|results?)( loss| income| earnings)? from (operations|operating activities)
    - ebit|earnings before interest and taxes
    - 营业利润|營業利潤|經營溢利|经营利润
  profit:
    - (consolidated |group |total )?net (income|earnings|loss|profit|result)( loss| income| earnings| profit)?( for the (financial )?(year|period)| after tax(es)?)?
    - (consolidated )?(net )?(income|earnings|loss|profit)( loss| income)? (including|before|of consolidated).{0,50}(non controlling|minority).{0,20}
    - (consolidated )?(profit|loss|result|income)( loss| profit)?( and total comprehensive (income|loss))? for the (financial )?(year|period)
    - (profit|loss)( loss)?( after (income )?tax(ation|es)?)?|net (income|loss) and comprehensive (income|loss)
    - net (increase|decrease)( decrease| increase)? in net assets resulting from operations
    - 净利润|净亏损|淨利潤|年度(溢利|利润|盈利)|年內溢利
  parent_profit:
    - (consolidated )?(net )?(income|earnings|loss|profit|result)( loss| income| earnings| profit)?( for the (financial )?(year|period))? (attributable|applicable|available) (to|for).+
    - (attributable to )?(the )?(ordinary )?(equity )?(owners|holders|shareholders|stockholders)( of .+)?
    - attributable to .+|net (income|earnings|loss) (controlling interests?|common .+)
    - 归属于?(母公司|本公司|本行|上市公司)(的)?(普通股)?(股东|所有者)的?净利润
    - (母公司|本公司|本行)(普通股)?(股东|所有者|權益持有人|擁有人|股東)
  named_profit:
    - .{2,30}net (income|earnings|loss)( loss)?
    - net (income|earnings|loss)( loss)? .{2,40}
  total_assets:
    - total assets
    - assets total
    - 资产总计|资产合计|资产总额|总资产|資產總額|總資產
  current_assets:
    - (total )?current assets
    - 流动资产合计
  noncurrent_assets:
    - (total )?non current assets
    - 非流动资产合计
  current_liabilities:
    - (total )?current liabilities
    - 流动负债合计
  noncurrent_liabilities:
    - (total )?non current liabilities
    - 非流动负债合计
  total_liabilities:
    - total liabilities
    - 负债合计|负债总计|负债总额|負債總額|總負債
  total_equity:
    - (total )?(group )?(equity|deficit)( deficit| equity)?
    - (total.{0,50})?(stock|share)(holders?|owners?)s? (equity|deficit|investment|funds)( deficit| equity)?
    - total (partners|members|common|owners) (equity|capital|deficit)
    - (total )?equity attributable to .+|total .{2,40} equity
    - (所有者|股东)权益(或股东权益)?(合计|总计)|權益總額|總權益
  net_assets:
    - (total )?net (assets|liabilities)
  liabilities_and_equity:
    - (total )?liabilities.{0,90}(equity|deficit|capital|investment|funds|net assets|interests?)
    - total (shareholders )?(equity|capitalization).{0,40} liabilities
    - 负债(和|及|与)(所有者|股东)权益(或股东权益)?(总计|合计)|權益及負債總額
  cash:
    - total cash and (cash )?equivalents
    - cash( and)? (cash )?equivalents( unrestricted)?|cash|现金及现金等价物|現金及現金等價物
  closing_cash:
    - cash and (cash )?equivalents (at )?(the )?end of (the )?(fiscal |financial )?(year|period)
    - (期末|年末)现金及现金等价物余额
  operating_cash_flow:
    - (total )?(net )?cash( flows?)?( (provided|generated|used|from|by|in|for|inflows?|outflows?|and|or|absorbed|utili[sz]ed|cash|equivalents|restricted))* (total )?operating activit(y|ies)
    - net cash( flows?)?( (provided|generated|used|from|by|in|for))+ operations
    - (total )?cash( flows?)?( (provided|used|from|by|in|for))+ operations
    - (net|total) operating (cash flows?|activities)|operating cash flows?
    - 经营活动(产生|使用|所得|所用)+的?现金(流量)?净额|經營活動(產生|所得|所用)+的?現金(流量)?淨額
  continuing_cash_flow:
    - (net )?cash.{0,40}(operating activities.{0,6}continuing operations|continuing (operating activities|operations))
  investing_cash_flow:
    - (net|total|cash).{0,60}invest(ing|ment)( activit(y|ies))?
    - 投资活动.*现金流量净额
  financing_cash_flow:
    - (net|total|cash).{0,60}financing( activit(y|ies))?
    - 筹资活动.*现金流量净额
  capital_expenditure:
    - .{0,20}capital (expenditures?|spending).{0,70}|capital (and investment expenditures|investments)|capex
    - (cash )?(purchases?|additions?|acquisitions?|payments?|expenditures?|investments?|paid) (of |to |for |in |on )?(the )?(acquire |acquisition of |purchases? of |additions to )?(intangible assets (and )?)?(property|plant|premises|land|equipment|fixed assets|tangible|utility plant).{0,70}
    - (property (plant )?and equipment|plant|construction|property|capital) (additions|expenditures|purchases).{0,50}
    - 购建固定资产.*支付的现金

# These may match anywhere in a label, or in the sub-head above it.
words:
  minority: non controlling | minority | other equity (holders|owners|instrument) | hybrid
    | preferred.{0,30}subsidiar
    | perpetual | 少数股东 | 非控股 | 非控制
  with_minority: including | before | excluding | after (deducting|non|minority) | 包括
  after_preferred: common (stock|share|unit) | ordinary share
  preferred: preferred | preference | participating
  partial: continuing | discontinued | 持续经营 | 终止经营
  whole: continuing and discontinued | ^(diluted )?(net|total) (?!.*(continuing|discontinued))
  operating: operating activit | ^(net )?cash (?!.*(investing|financing)).*discontinued operations$
  discontinued: discontinued | 终止经营
  not_profit: comprehensive | before (income )?tax | adjusted | underlying | 综合收益 | 全面收益
  per_share: per .{0,25}(share|unit)(?!holder|owner|ed) | ^eps | eps$ | 每股
  diluted: dilut | 稀释 | 攤薄 | 摊薄
  subdivision: basic | (basic and )?diluted | assuming dilution | (from )?(continuing|discontinued) operations
  basic: basic | 基本
  share_count: weighted | (?<!per)average | number of | shares (used|outstanding|in)(?!come) | ^shares
    | ^diluted shares | 股数
  not_earnings: dividend | distributions (declared|paid|per) | adjusted | underlying | headline | ^core | pro forma
    | per ads | book value
  in_hundredths: pence | (?<!per)cents
  other_revenue: (revenues?|sales)( net)?$ | ^(sales|revenues?) (of|from|to) | ^membership
  not_revenue: cost | expense | gain | loss | tax | return | discount | allowance | percent
    | profit | margin | general | marketing | selling | 成本 | 支出
  loss_only: ^(consolidated |basic and diluted |diluted )?(net |operating )?loss(?!income|earnings|profit|gain)
    | ^(net )?cash (flows? )?used (in|for|by) operat | ^净亏损
    | ^total (stockholders |shareholders )?deficit$
  gain: income | earnings | profit | provided | generated | 利润 | 损益
  mezzanine: (?<!non)redeemable | temporary equity | mezzanine | subject to (possible )?redemption
    | convertible preferred
  equity_item: ^(class . )?(common|preferred|ordinary|capital) (stock|shares) | share capital
    | paid in capital | retained
  debt: debt | borrowing | (notes?|loans?) payable | commercial paper | bonds | debentures
    | term loan | (senior|convertible|secured|subordinated|exchangeable|promissory|backed) notes
    | notes due | credit facilit | revolv | mortgages? payable | securiti[sz]ation
    | ^current (maturities|portion|installments)$
    | lines? of credit | ^(bank )?loans | overdraft | home loan bank advances
    | interest bearing (loans|liabilities) | (long|short) term obligations$ | 短期借款 | 长期借款 | 应付债券
    | 一年内到期的非流动负债 | 已发行债务证券 | 向中央银行借款
  not_debt: receivable(?!s? securiti) | investment | debt securities(?! in issue| issued) | debtor
    | asset(?! backed| based) | to customers | held for | ^loans( net)?$ | interest payable
    | ^accrued | derivative | guarantees?$ | equity (component|portion) | ^debt issuance
  # Such a row is not counted, and sends the sum to review.
  maybe_debt: ^((non )?current |(long|short) term )?financial liabilities$ | due to banks
    | (?<!lease)financing(?! lease) | ^notes | mortgage | facilit(y|ies)$ | repurchase agreements
  lease: lease | 租赁
  total_debt: ^total (debt|borrowings)$
  net_change: (increase|decrease|change|movement).{0,20} in .{0,6}cash | 现金及现金等价物净

# Every figure, with its inline XBRL concepts: in each taxonomy the best first.
concepts:
  revenue: [us-gaap:Revenues, us-gaap:RevenuesNetOfInterestExpense, ifrs-full:Revenue,
            us-gaap:RegulatedAndUnregulatedOperatingRevenue,
            us-gaap:RevenueFromContractWithCustomerExcludingAssessedTax,
            us-gaap:RevenueFromContractWithCustomerIncludingAssessedTax,
            ifrs-full:RevenueFromContractsWithCustomers]
  operating_income: [us-gaap:OperatingIncomeLoss, ifrs-full:ProfitLossFromOperatingActivities]
  net_income: [us-gaap:NetIncomeLoss, ifrs-full:ProfitLossAttributableToOwnersOfParent]
  eps_diluted: [us-gaap:EarningsPerShareDiluted, us-gaap:EarningsPerShareBasicAndDiluted,
                ifrs-full:DilutedEarningsLossPerShare]
  total_assets: [us-gaap:Assets, ifrs-full:Assets]
  current_assets: [us-gaap:AssetsCurrent, ifrs-full:CurrentAssets]
  total_liabilities: [us-gaap:Liabilities, ifrs-full:Liabilities]
  current_liabilities: [us-gaap:LiabilitiesCurrent, ifrs-full:CurrentLiabilities]
  total_equity: [us-gaap:StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest,
                 us-gaap:StockholdersEquity, ifrs-full:Equity]
  cash: [us-gaap:CashAndCashEquivalentsAtCarryingValue, ifrs-full:CashAndCashEquivalents]
  total_debt: []  # a sum of rows, which no one concept holds
  operating_cash_flow: [us-gaap:NetCashProvidedByUsedInOperatingActivities,
                        ifrs-full:CashFlowsFromUsedInOperatingActivities]
  capital_expenditure: [us-gaap:PaymentsToAcquirePropertyPlantAndEquipment,
                        us-gaap:PaymentsToAcquireProductiveAssets,
                        ifrs-full:PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities]
