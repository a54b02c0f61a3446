# The warning signs in an annual report. Everything is matched in lower case, sentence by sentence.
#
# words:    plain text. Only a sentence with one of them is read.
# ignore:   a sentence that matches is boilerplate or about something else.
# boxes:    what a tick box asks about.
# states:   the disclosure itself. It raises the flag unless it is denied or supposed (stance.yaml).
# softens:  in the same sentence, turns a raised flag into a case for review.
# hints:    may be the disclosure: a case for review, unless denied or supposed.
#           The last of each flag are wide nets of words that only have to occur together, so
#           that a wording which nobody foresaw goes to review and is not reported as absent.
# hints_on_topic: a hint only if the heading or sentence before it matches `topic`.
# presumes: takes the disclosure for granted, even after an "if": a case for review.
# denies:   says in its own words that there is nothing to flag.
#
# Each line is a regular expression, with three additions: `~` stands for up to 100 characters,
# `<name>` for one of the terms below, and `A && B` is A in a sentence that also has B.
# `(?P<name>...)` must start with a capital in the report, as a company's name does.

terms:
  us: '(?:we|us|the (?:company|group|registrant|corporation|bank|partnership|parent)|(?:its|our|a) subsidiar(?:y|ies))'
  other_party: '(?:customers?|suppliers?|vendors?|tenants?|investees?|counterpart(?:y|ies)|licensees?|distributors?|competitors?|franchisees?)'
  going_concern: '(?:going.concern|(?:ability|able) to (?:continue|remain|stay) (?:in (?:operation|business|existence)|(?:its |our )?operat|trading))'
  doubt: '(?:substantial|significant|serious|material|considerable|grave) doubts?'
  weakness: 'material(?: internal)?(?: control)? weakness(?:es)?'
  control: '(?:internal controls?|controls? over financial reporting|icfr)'
  accounts: '(?:financial (?:statements?|information|results|data)|statements? of|balance sheets?|comparatives?|accounts|(?:prior|previous|earlier).(?:year|period)s?|previously (?:issued|reported|filed|published)|results|earnings|figures|amounts|revenues?|net income|fiscal|quarter|\b20\d\d\b)'
  error: '(?:errors?\b|misstate|overstate|understate|incorrect|improper|erroneous|irregularit|misappl|misclassif|inaccura|mistake|fraud|wrongly|prematurely)'
  covenant: '(?:covenants?|(?:leverage|coverage|cover|gearing|ebitda|liquidity|net worth|debt service) (?:ratio|test|requirement)s?)'
  loan: '(?:(?:credit|loan|facility|facilities|financing) (?:agreement|facility)|indenture|term loan)'
  debt: '(?:credit (?:agreement|facilit)|loans?\b|indenture|lenders?|notes\b|debt|borrowings?|facilit(?:y|ies)|bonds?\b|banks?\b|financial covenant|ratio|waive)'
  case: '(?:petition(?= against)|law ?suits?|suits?|class.actions?|complaints?|(?:legal|civil|derivative|enforcement|court|infringement|putative|collective) (?:actions?|proceedings?|claims?|cases?)|arbitrations?|litigation|indictment)'
  authority: '(?:department of justice|doj|sec|securities and exchange commission|ftc|federal trade commission|attorneys? general|attorney.s office|european commission|competition|authorit(?:y|ies)|regulators?|prosecutors?|fraud office|grand jury|agency|cfpb|epa)\b'
  buyer: '(?:customer|client|distributor|wholesaler|reseller|retailer|payor|payer|purchaser|licensee|tenant|buyer|dealer|oem|carrier|partner|bottler|franchisee)'
  sales: '(?:revenues?|sales|turnover|billings|rental income)'
  # Ten per cent or more.
  tenth: '(?:(?<![\d.])(?:[1-9]\d|100)(?:\.\d+)? ?(?:%|％|per ?cent)|\b(?:ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:.\w+)?) per ?cent|\b(?:half|(?:a|one|two|three).(?:third|quarter|fifth)s?|majority|all|most) of(?= (?:\S+ ){0,4}<sales>))'
  # So much that one of five customers must have a tenth.
  half: '(?<![\d.])(?:[5-9]\d|100)(?:\.\d+)? ?(?:%|％|per ?cent)'
  made_up: '(?:account(?:ed|s|ing)? for|represent(?:ed|s|ing)?|compris(?:ed|es|ing)|constitut(?:ed|es|ing)|contribut(?:ed|es|ing)|generat(?:ed|es|ing)|ma[dk]e(?:s)? up|amount(?:ed|ing) to|total(?:l)?(?:ed|ing)|exceed(?:ed|ing|s)|provided|responsible for|equal to|equivalent to|was|were)'
  # A gap with no other percentage in it, which would be the customer's own share.
  no_share: '[^;%]{0,100}?'
  one_buyer: '(?:\b(?:one|two|three|four|single|largest|biggest|principal|main|top|major|significant|key|individual)(?: of (?:our|its|the \w+.s))?(?: (?!of\b|to\b|from\b|and\b|in\b)[\w.-]+){0,3}? <buyer>s?\b|\b<buyer>s? (?:[b-e1-5]\b|a(?= and|,| <made_up>| \(|$))|\b<buyer> a\b|\ba <buyer>\b)'
  many_buyers: '(?:(?:top|largest) (?:five|six|ten|twenty|\w+teen|\d+)|(?:five|six|ten|twenty|\w+teen|\b\d\d?) (?:largest|biggest|top|major|principal|most significant))(?: [\w.-]+){0,2}? <buyer>s'
  place: '(?:europe|asia|china|japan|india|canada|mexico|brazil|germany|france|italy|spain|netherlands|ireland|switzerland|sweden|poland|russia|turkey|israel|(?:south )?korea|taiwan|hong kong|singapore|malaysia|thailand|vietnam|indonesia|argentina|chile|australia|africa|emea|apac|(?:north|south|latin) america|americas|united (?:states|kingdom)(?! gov)|u\.?[sk]\.?(?!.? gov)\b|middle east|countries|foreign|international|overseas|emerging)'
  # A verb that reports an event, unlike the present tense of a policy or a general remark.
  event: '\b(?:(?:was|were|has|have|had) (?:been |also |now )?\w+(?:ed|en|ght|un)|(?:is|are) (?:still |currently )?(?:\w+ing|under way)|(?:we|the (?:company|group)) \w+ed)\b'
  state_buyer: '(?:u\.s\.|united states|federal) government'

flags:
  going_concern:
    subject: doubt that the company can continue as a going concern
    words: [going concern, going-concern, substantial doubt, significant doubt, serious doubt,
            ability to continue, able to continue, break-up basis, liquidation basis, 持续经营, 持續經營]
    ignore: |
      responsib~ (?:assess|evaluat)~going.concern|conclude on the appropriateness
      (?:objectives?|managing capital|capital management|manages? (?:its )?capital)~(?:safeguard|ensure|able to continue)|to safeguard~going.concern
      \b(?:asu|fasb|guidance|update)\b~\b(?:defines?|provides?|disclosure of uncertainties|responsibilit)
      (?:future events or conditions|not a guarantee)
      负责评估|得出结论。|恰当性得出结论|未来的事项或情况|如果我们得出结论
    boxes: |
      持续经营~(?:不确定性|重大疑虑)
    states: |
      <doubt> && <going_concern>
      material uncertaint(?:y|ies) && <going_concern>
      \b(?:raises?|raised|casts?|creates?|there (?:is|are)|expressed) doubts? && <going_concern>
      (?:included?s?|contain(?:s|ed)?|issued|received|added)~going.concern.{0,2} (?:explanatory |emphasis )?(?:paragraph|qualification|opinion|warning|uncertainty)
      (?:prepared|adopted)~(?:basis other than|break-up basis|liquidation basis|non.going.concern basis)
      重大(?:不确定性|不確定|疑虑|疑慮|疑问|疑問|怀疑) && 持续经营|持續經營
      持续经营能力~存在不确定性
      (?:significant|substantial|considerable|serious) uncertaint(?:y|ies) (?:exists? )?(?:as to|about|over|regarding|surrounding|concerning) && going.concern
      \b(?:board|directors|management|we|auditors?) doubts?\b && <going_concern>
      (?:raised|expressed|flagged|highlighted) going.concern (?:doubt|uncertaint|warning)
      \b(?:is|are) (?:in doubt|doubtful|uncertain)\b && (?:ability|whether)~going.concern
      <doubt>~ability to meet~obligations
      (?:includ|contain)(?:e?s|ed)? (?:an? )?(?:explanatory|emphasis.of.matter) paragraph && going.concern
      \b(?:doubtful|uncertain|unlikely|questionable)(?= (?:that|whether) <us>) && going.concern
    softens: |
      (?<!not )(?<!not been )(?<!not yet been )(?<!to )\b(?:alleviate[ds]?|mitigated|resolved|removed|eliminated)\b|\bno longer\b|\bpreviously (?:disclosed|reported|concluded|raised)
      ^(?:\W*\w+){0,5}? <other_party>\b(?! (?:losses|demand|orders))~\b(?:its|their) ability|(?:<other_party>|issuer).{1,2} ability
      已消除|已经消除
      \b(?:may|might|could) cast && ^(?!.*uncertaint)
    hints: |
      (?:doubts?|uncertain\w*|depend\w*|contingent|unable|threat\w*|question|jeopard\w*)~<going_concern>
      going.concern~(?:doubt|uncertain|depend|contingent|inappropriate)
      持续经营~(?:取决于|不确定|疑)
      going.concern && ^(?!.*(?:basis|assum|reasonable expectation|adequate resources|sufficient|appropriate|sold|sale|valu|assess|evaluat|viability|\bsee\b|\bpages?\b)).{60}
      going.concern && \b(?:doubt|uncertaint|explanatory|emphasis|paragraph|qualifi)
    presumes: |
      (?:may|might|will) (?:not be able|be unable) to continue as a going.concern && ^(?!.*\b(?:if|unless|should|were)\b)
      going.concern basis~(?:not|no longer) appropriate|(?:not|no longer) (?:appropriate to|a going.concern|(?:been )?prepared on (?:a|the) going.concern)
      \b(?:(?:unable|not able) to|cannot|could not|no) (?:conclude|confirm|assur\w+|guarantee|be (?:sure|certain))\b~(?:continue|remain) as a going.concern
      (?:doubt|uncertaint)~\b(?:will|would) (?:still )?(?:remain|persist|continue to exist) && going.concern
      \b(?:the|this) (?:substantial doubt|material uncertainty) && <going_concern>
    denies: |
      \bno (?:\w+ ){0,2}(?:conditions|events|matters|circumstances)\b.{0,200}(?:doubt|uncertaint)
      (?:未发现|不存在|没有|无(?![法力以效]))[^，；]{0,60}持续经营~(?:疑虑|怀疑|不确定|因素|事项)

  material_weakness:
    subject: a material weakness in internal control
    words: [material weakness, material control weakness, material internal control, not effective, ineffective,
            maintain effective, maintained effective, "not maintain", not have effective, not have an effective,
            adverse opinion, 重大缺陷, 重大缺失, 内部控制无效, 否定意见]
    ignore: |
      material weakness (?:is|as) (?:defined as )?(?:a|an) (?:control |significant )?deficiency
      assess(?:ing|ed)? the risk that a material weakness
      all significant deficiencies and material weaknesses
      (?:disclos\w+|report\w*|communicat\w+) (?:of )?(?:any|all) ~material weakness
      认定标准|定[性量]标准|重大缺陷[：:是]指?|迹象包括|认定为重大缺陷的|分为重大缺陷
      less severe than a material weakness
    boxes: |
      重大缺陷
    states: |
      <weakness> && \b(?:identif|found|discover|detect|uncover|conclu|determin|exist|noted|report(?:ed|s)\b|disclos|reveal|constitut|represent|amount|ro?i?se to|aggregat|consider|deemed|classif|because of|due to|result of|owing to|in light of|ha(?:ve|s|d) (?:a|an|one|two|three|several|material)\b|there (?:is|are|was|were)|(?:is|are|was|were|be) (?:a )?material|remain|persist|continu|relat(?:es?|ed) to|following|not (?:yet |been |fully )+remedi|remediating|to remediate|show|highlight|observ|encounter|acknowledg|recogni|cited|advised|informed|assess|resulting in|resulted in|led to|giv\w+ rise|gave rise|outstanding|experienced|suffer|contribut|caused|involv|arose|stem|disclos)
      <control>~\b(?:not effective|ineffective)
      \bnot (?:maintain(?:ed)?|design|have(?= (?:an )?effective))~effective <control>
      adverse opinion on~<control>
      (?:存在|发现|认定|构成|识别|出现)~重大缺[陷失]
      内部控制(?:无效|~否定意见)
    softens: |
      (?<!not )(?<!not been )(?<!not yet been )(?<!not fully )(?<!not been fully )(?<!not yet )(?<!not yet fully )(?<!not be )(?<!considered )(?<!until )\b(?:remediated|remedied)\b(?!.*\b(?:new|another|additional) material)|completed (?:the|our|its) remediation|no longer exist|\bin the past\b
      <other_party>.{0,2} (?:has |have )?(?:identified|reported|disclosed|internal)
      已(?:完成)?整改(?:完毕|完成)?[。，]
    hints: |
      <weakness>
      disclosure controls~\b(?:not effective|ineffective)
      \bnot (?:maintain(?:ed)?|design|have(?= (?:an )?effective))~effective (?:\w+ ){0,2}control
    presumes: |
      \b(?:the|this|these|those|our|existing|identified|additional|other|further) <weakness> && \b(?:the|this|these|those|our|existing) (?:identified |existing )?<weakness>
    denies: |
      <control>~\b(?:was|is|were|are) effective|(?<!not )maintained,? (?:in all material respects, )?effective <control>

  restatement:
    subject: a restatement to correct an error
    words: [错误, restat, re-stat, error, misstate, overstate, understate, relied upon, relied on, rely on, non-reliance,
            correct, mistake, wrongly, erroneous, improper, misclassif, reissued,
            prior year adjustment, prior period adjustment, 差错, 追溯重述, 重述, 錯誤]
    # Comparatives are also restated for a new standard or a disposal, which is no error.
    ignore: |
      amended (?:and|&) restated|restated (?:and amended|certificate|articles|by-?laws|charter|credit|as of|effective)|amend\w* and restat|restatement (?:agreement|effective date)
      discontinued operation|adopt|accounting (?:standard|polic|principle)|\b(?:ifrs|ias|asc|asu) ?\d|(?:stock|share) split|segment|organi[sz]ational|reporting structure|reclassif|conform|presentation|common control|hyperinflation|constant currency|exchange rates|retrospective application|plan\b|agreement && ^(?!.*(?:<error>|\bcorrect|relied))
      clawback|claw back|recoup|\brecover~(?:bonus|compensation|incentive)|recovery (?:analysis|policy|of erroneously)
      whether due to (?:error|fraud)|risks? of material misstatement|free (?:of|from) material misstatement|prevent or detect
      accounting changes and error corrections|accounting estimates and errors
      会计估计变更和差错更正|会计差错更正》|加[：:]\s?前期|差错更正，影响期初未分配利润\s?0(?:\.00)?\s?元|^前期差错更正[\s\d.,-]*$
    boxes: |
      correction of an error to previously issued financial statements
      会计差错更正|差错更正
    states: |
      (?:\bre-?stat(?:ed|ing|ement|es?)|(?:the|these) restatements)\b && <error>|\bcorrect
      (?:<us>|management|board|committee|directors)(?: \w+){0,4} (?:restated|is restating|are restating|(?:to|must|will) restate)\b~<accounts>
      (?:financial statements|results|balance sheets?)~(?:have|has|were|was|are|is|be) (?:been |being )?restated
      restatement of (?:our |the |its )?(?:company.s )?(?:previously (?:issued|reported|filed)|prior.(?:year|period))
      (?:no longer|not)(?: therefore)? (?:be )?rel(?:ied|y) (?:up)?on && previously (?:issued|filed|reported)|financial statements~(?:no longer|should not) be relied|no longer rely on~financial statements
      \bcorrect(?:ed|ing|ion of|ions of|s)?\b~<error> && (?:prior|previous|earlier).(?:year|period)|previously (?:issued|reported|filed|published)|comparative|retrospective
      (?:previously (?:issued|reported|filed)|prior.(?:year|period)|comparative)~<error>~(?:corrected|revised|adjusted)
      (?:进行了?|予以|已|作出?了?)[^，]{0,12}更正|更正了|追溯重述|追溯调整|(?:存在|发现)[^，]{0,20}会计差错 && 差错|錯誤|错误|多计|少计|虚增
      material (?:errors?|misstatements?)~(?:revised|corrected|adjusted|reissued|amended)|(?:revised|reissued|amended)~to correct~<error> && <accounts>
      \bthe restatements? (?:reduced|increased|decreased|resulted|lowered|had the effect|corrects|corrected|relates|affected)|(?:effects?|impacts?) of the restatement
      \b(?:filed|amended|reissued)\b~to restate~<accounts>
      (?:no longer|cannot|not) be relied (?:up)?on && (?:audited|annual|interim|quarterly|20\d\d) (?:financial )?(?:statements|results)|<error>
      contained (?:a |an )?material (?:errors?|misstatements?) && <accounts>
      \b(?:report|form 10-k(?:/a)?|amendment|filing) restates\b~<accounts>
      \bthe restatement of (?:our|the|its)~<accounts>~\b(?:reduced|increased|decreased|lowered|resulted|changed)
    softens: |
      \b(?:immaterial|not material|out.of.period)\b
      \brestated\b~\b(?:to (?:reflect|give effect|show|include|exclude)|for (?:the|a)\b(?! (?:years?|fiscal|quarters?|periods?))|following) && ^(?!.*(?:<error>|\bcorrect|relied))
    hints: |
      \bas restated\b|\(restated\)|\bthe restatement\b|prior.(?:year|period) (?:errors?|adjustments?) (?:of|was|has)
      (?:identified|discovered|found|determined|contained)~<error> && previously (?:issued|reported|filed)|(?:prior|previous).(?:year|period)|financial statements
      \brestat(?:ed|ements?)\b && financial statements|comparative
      \brestat(?:ed|es|ing)\b~<accounts>|<accounts>~\brestated\b
      (?:accounting|material|prior.period|prior.year) (?:errors?|irregularities)\b && \b(?:identif|discover|found|correct|reveal)
      \b(?:revised|recast|re-presented|reissued)\b && <error>|\bcorrect(?:ed|ion)?\b && <accounts>
      \bcorrected\b~(?:previously|prior|comparative|\b20\d\d\b) && <accounts>
      (?:报表|数据|收入|利润)~(?:存在错误|虚增|重述)
      \breissued\b && financial statements|accounts|results
      <error> && \b(?:(?<!as )previously (?:issued|reported|filed|published|presented)|published last year|(?:prior|previous|earlier).(?:year|period)s?|comparatives?|opening (?:retained|reserves|equity))\b

  legal_proceedings:
    subject: a particular lawsuit, arbitration or investigation
    words: [tribunal, petition, alleg, accus, court, proceedings, 诉至, 被诉, 被告, lawsuit, law suit, " suit", " sued", " suing", class action, class-action, complaint, defendant, plaintiff, claimant, arbitrat,
            legal proceeding, legal action, litigation, subpoena, investigat, indict, action against,
            against the company, against us, against the group, dispute, " jury ", " fined ", " trial ", appeal, judgment, verdict,
            " v. ", enforcement, claim, inquiry, probe, damages, 纠纷, 诉讼, 仲裁, 起诉, 立案, 訴訟]
    ignore: |
      forward-looking|litigation reform act|exclusive forum
      ^\W*(?:item \d+\W*)?legal proceedings\W*\d*$
    boxes: |
      重大诉讼、?仲裁事项
    states: |
      \b(?:filed|brought|commenced|initiated|instituted|launched|lodged|served with|issued|began|started)\b~\b(?:<case>|actions?|proceedings|claims?)\b && \b(?:against|alleg|naming|court|tribunal|seeking|accus)
      \b(?:<case>|proceedings|an action|claims?(?=.{0,60} against))~\b(?:was|were|has been|have been) (?:filed|brought|commenced|initiated|instituted|lodged|served|certified|issued against|asserted against)
      \b(?:is|are|was|were|been|remains?|named)(?: currently| also)?(?: named)?(?: as)? (?:a |the |one of \w+ )?(?:co-)?(?:defendants?|respondents?)\b
      \b(?:sued|is suing|are suing|indicted)\b
      \b(?:plaintiffs?|claimants?|complaint|lawsuit|suit|class action) (?:\w+ ){0,3}?(?:alleges?|seeks?|claims|asserts?|alleged)\b
      (?:is|are) (?:currently |vigorously )?(?:defending|facing|contesting|(?:a )?party to|involved in|the subject of|engaged in)(?: against)? (?:an?|two|three|four|(?:approximately )?\d+) (?!number|variety|range)~(?:<case>|proceeding|investigation|claim|action|dispute)
      \bfaces? (?:a|an|two|three) ~<case>
      \b<case>~\b(?:is|are|remains?) (?:currently |still )?pending (?:against|in|before)
      \b(?:received|served with|issued)~(?:subpoenas?|civil investigative demands?|wells notice|statement of objections)
      <authority>~(?:opened|launched|commenced|initiated|began|is conducting|are conducting)~(?:investigation|inquiry|proceedings)|<authority>~(?:is|are) investigating|under (?:\w+ )?investigation by
      \b(?:jury|court|tribunal|arbitrators?)\b~(?:awarded|verdict|judgment against|ordered <us> to pay|ruled against)
      提起(?:了)?~(?:诉讼|仲裁|訴訟)|申请仲裁|起诉|被告|立案(?:调查|告知)|(?:涉及|存在)~(?:重大|未决)(?:诉讼|仲裁)
      \b(?:is|are|was|were|been) named in (?:a|an|two|three|several) ~<case>
      \b(?:a|an|the|two|three) (?:\w+ ){0,2}<case> (?:filed|brought|commenced|initiated|pending) (?:by|against|in|on|before)
      \b(?:party to|involved in|engaged in|defending) (?:ongoing |pending )?(?:litigation|arbitration|legal proceedings) (?:with|against|brought|concerning|over)\b
      \b(?:accused|charged) <us>~(?:court|case|district|complaint|tribunal)
      诉至|被诉|提交~仲裁
      \b(?:is|are|remains?) in (?:litigation|arbitration|a (?:legal )?dispute) with
      \b(?:a|the) claim\b~\b(?:was|has been) (?:brought|filed|made|lodged|issued) against
    softens: |
      (?:ordinary|normal) course|routine|incidental to|from time to time|\bin the past\b|other companies|competitors have been|in our industry
      \b(?:was|were|been) (?:\w+ )?(?:dismissed|settled|resolved|withdrawn|closed)\b|已结案|已撤诉|已执行完毕
    hints: |
      \b(?:<case>|investigation)\b && \b(?:against <us>|damages of|trial|district court|high court)\b
      诉讼|仲裁 && 法院|涉案|判决
      \b(?:<case>|proceedings?|claims? against|legal dispute)\b && [$€£] ?\d && \b(?:seek|claim|alleg|damages|settle)
      (?<!bring )(?<!file )\b(?:an?|two|three) (?:[\w-]+ ){0,3}(?:law ?suits?|class.actions?|arbitrations?|enforcement actions?|formal investigation|civil investigative demand|subpoena|indictment)\b
      \b(?:claims?|cases|actions|proceedings|judgment|verdict) (?:[\w-]+ ){0,2}against <us>\b && \b(?:19|20)\d\d\b|[$€£] ?\d|\d (?:\w+ )?(?:claims|cases|actions)|court|tribunal
      \b(?:appeal(?:ed|ing)|trial)\b && judgment|verdict|ruling|\bcourt\b|\bclaims\b|\bjury\b && ^(?!.*clinical)
      \b(?:was|were|been) fined\b|\w v\. \w && court|tribunal|<authority>|appeal
      \b(?:the|an?|this|these|several|multidistrict) (?:[\w’'-]+ ){0,3}(?:investigation|inquiry|probe)\b && <authority> && \b(?:cooperat|respond|receiv|ongoing|pending|into)
      \b(?:defendants?|claimants?|plaintiffs?|multidistrict|letter before action)\b && \b(?:is|are|was|were|has|have|had)\b && \b<us>\b
      \b(?:court|tribunal|jury|arbitrat\w+)\b && \b(?:claims?|case|asked|sought|seeks?|seeking|found|held|ruled|ordered|hearing|heard|awarded|dispute|challeng\w+|injunction|petition\w*)\b && \b(?:is|are|was|were|has|have|had|\w+ed)\b
      \b(?:claim(?:s|ed|ing)?|alleg\w+|accus\w+|damages|disputes?|litigation|law ?suits?)\b && [$€£] ?\d && \b(?:against <us>|from <us>|claiming|alleg\w+|seek\w*|in dispute)
      \b(?:(?:the|this|its|their|our|an?) (?:[\w’'-]+ ){0,2}(?:litigation|law ?suit|suit|arbitration|investigation|inquiry|appeal|proceedings)|to court|claims (?:brought|filed|made) by)\b && <event>|[$€£] ?\d && ^(?!.*(?:(?:ordinary|normal) course|time to time|routine|incidental|\b(?:could|may|might|would)\b))
      纠纷|诉讼|仲裁 && 受理|开庭|上诉|索赔|冻结
    denies: |
      \b(?:no|not|none|neither)\b~\b(?:legal proceedings?|litigation|lawsuits?)\b && \b(?:pending|party|involved|subject|aware)
      (?:无(?![法力以效])|不存在|未发生|没有)[^，；]{0,60}重大~(?:诉讼|仲裁)

  customer_concentration:
    subject: a customer with a tenth or more of revenue
    words: [customer, client, distributor, wholesaler, reseller, retailer, payor, payer, purchaser, licensee, tenant, buyer,
            sales to, to one, from one, to two, from two, under one, a single, comprised, revenue from, revenues from, government, accounted for, represented,
            " army", " navy", air force, department of, 客户, 客戶]
    ignore: |
      <buyer>s (?:located |based )?(?:outside|in (?:the )?(?:united|u\.s|europe|asia|china|north))|(?:international|foreign|non-u\.s\.|domestic) (?:<buyer>s|sales) && ^(?!.*\b(?:one|single|largest) <buyer>\b)
      <buyer>s (?:is|are) defined as
    states: |
      <one_buyer><no_share>\b<made_up><no_share><tenth>~<sales>
      <one_buyer><no_share><tenth> of ~<sales>
      <sales>~<one_buyer><no_share>\b<made_up><no_share><tenth>
      <tenth>~<sales>~\b(?:from|to|with|by|attributable to) (?:just |only |a |our |its |the |the \w+.s )*(?:<one_buyer>|<state_buyer>)
      <many_buyers>~<half>~<sales>|<half>~<sales>~<many_buyers>
      (?:\b(?:inc|corp|corporation|llc|ltd|plc|gmbh|stores)\b\.?|and its (?:affiliates|subsidiaries)|<state_buyer>)[^;%]{0,40}?\b(?:accounted for|represented)~<tenth> of ~<sales>
      <state_buyer>[^;%]{0,40}?\b<made_up><no_share><tenth> of ~<sales>
      ^(?:in \w+ ?\d*, )?(?:net )?sales to (?:the )?+(?!<place>|<buyer>s|(?:\w+ ){1,2}(?:market|industry|sector|<buyer>s))(?P<name>\w)~\b<made_up>~<tenth> of ~<sales>
      ^<buyer> [a-e1-5]\b[^a-z]{0,40}<tenth>
      (?:第一大|最大|单一|單一|单个|一[名家个位]|两[名家个位]|某一)客[户戶]~<tenth> && 收入|销售|收益|营业额
      客户\s?[a-e一甲]~占~<tenth> && 收入|销售
      前(?:五|5)[名大]客户~占~<half> && 收入|销售
      (?:significant|largest|major|principal) <buyer>s?\b~<sales> of <tenth>
      <sales>~<one_buyer><no_share><tenth> of (?:the |our )?(?:group.s )?total
      \b(?:had|has|have) (?:certain )?<buyer>s (?:whose|that|who)~individually~<tenth>~<sales>
      <made_up>~<tenth> of ~<sales>~\b(?:is|was|making it|remains) (?:our|its|the \w+.s) (?:single )?(?:largest|biggest|principal|main) <buyer>
      \b(?:both|each|all)(?: of them| of which are| an?)? (?:\w+ )?<buyer>s?,? <made_up><no_share><tenth>~<sales>
    softens: |
      \b(?:less than|under|below|fewer than) (?:10|ten)\b && ^(?!.*\b(?:other|remaining)\b)
      <tenth> of (?:\S+ ){0,3}(?:segment|division|(?:accounts |trade )?receivable)|<tenth> of <sales> in the && ^(?!.*<tenth> of (?:our |the \w+.s )?(?:total |consolidated |net )*<sales>(?! in the))
      <many_buyers> && ^(?!.*<half>)(?!.*\b(?:one|single|our largest|the largest) <buyer>\b)
      \b(?:major|significant|key|principal|main) <buyer>s\b && ^(?!.*\b(?:one|two|three|four|single|each|individually|respectively)\b)
      \b(?:our|its) (?:[\w-]+ ){0,2}subsidiary\b|\bacqui(?:red|sition)\b && ^(?!.*<buyer>)
    hints: |
      <many_buyers>~<tenth>~<sales>|<tenth>~<sales>~<many_buyers>
      (?:depend|rel[yi]|deriv|concentrat)\w*~(?:small|limited) number of (?:\w+ )?<buyer>s
      (?:significant|substantial|large) (?:portion|part|share|percentage) of~<sales>~(?:<one_buyer>|few <buyer>s)
      前(?:五|5)[名大]客户~占~(?<![\d.])[34]\d(?:\.\d+)? ?[%％]|客户集中度(?:较|很|相对较)?高
      \b<buyer>\b(?! (?:base|service|demand|contracts?|programs?|segment|channel|incentives?))<no_share><tenth> of (?:\S+ ){0,4}<sales>|<tenth> of (?:\S+ ){0,4}<sales><no_share>\b<buyer>\b
      客[户戶]~(?:收入|销售)~占~<tenth> && ^(?!.*前(?:五|5|十|10))
      <tenth>~<sales><no_share>\b(?:to|from|with|under|by) (?:just |only )?(?:one|two|three|a single) (?!of\b|segments?|products?|countr|regions?|markets?|business|reportable|operating|years?|quarters?|months?|per)[a-z]
      \b(?:only (?:one|two|three)|(?:our|its) (?:sole|only)) <buyer>s?\b
      <tenth>~<sales>~\b(?:from|with|to) (?:agencies of )?the (?:u\.s\.|united states) (?:army|navy|air force|military|department)
    topic: |
      \b(?:major|significant|largest|principal|key|large|top) <buyer>|<buyer>s? concentration|concentrations? of (?:\w+ ){0,2}(?:<buyer>|<sales>|risk)|\b<buyer>s$
    hints_on_topic: |
      ^(?:(?:in|for|during) [^,]{1,60}, )?(?!<place>|we\b|our\b|its\b|these\b|this\b|no\b|net\b|total\b|<sales>)(?P<name>\w)<no_share>\b<made_up><no_share><tenth> of (?:\S+ ){0,4}<sales>
    presumes: |
      \bno (?:other (?:\w+ )?<buyer>|<buyer> other than)~\b(?:10|ten)\b
      (?:following|these|certain) (?:table~)?<buyer>s~(?:10|ten) ?(?:%|percent) or (?:more|greater)
    denies: |
      \b(?:no|none of (?:our|its|the \w+.s))(?: (?!other)[\w-]+){0,3} <buyer>s?\b(?! other)~\b(?:10|ten)\b
      <buyer>~\b(?:less than|under|below) (?:10|ten) ?(?:%|per ?cent) && ^(?!.*\b(?:other|remaining)\b)

  covenants:
    subject: a breach of a debt covenant, or a waiver of one
    words: [covenant, default, not in compliance, in breach, breached, waive, forbear, leverage ratio, coverage ratio, cover ratio, net worth, liquidity requirement, liquidity test, on demand, 契约, 契諾, 财务指标, 财务约束, 限制性条款, 财务承诺, 违约, 借款协议, 借款合同, 贷款协议, 贷款合同, 豁免]
    ignore: |
      (?:customary|usual|standard)~events of default|events of default~(?:include|such as|customary)|credit default|probability of default|loss given default
      covenants? not to (?:compete|sue)|non-?compet
      ^\W*(?:item \d+\W*)?defaults upon senior securities
      implied covenant|good faith and fair|(?:merger|purchase|licen[sc]e|employment|supply|separation) agreement && ^(?!.*(?:<loan>|lenders?|\bdebt|\bloans?\b))
      has occurred and is continuing|days after~notice
      \b(?:shall|hereunder|hereof|hereto|hereby|this agreement)\b
      借款人|债务人|发放贷款
    states: |
      \b(?:not (?:been |remain |stay )?(?:in (?:full )?compliance|compliant)|no longer in compliance|(?:out of|non-?) ?complian(?:ce|t))\b~(?:<covenant>|<loan>)
      \b(?:breached|violated|tripped|broke|missed|contravened|(?:in|technical) (?:breach|violation|default))\b~(?:<covenant>|<loan>)
      \b(?:failed to|did not|could not|(?:has|have|had) not|(?:was|were|been) (?:unable|not able) to) (?:comply|complied|meet|met|satisfy|satisfied|maintain|achieve)\b~<covenant>
      <covenant>~\b(?:was|were|been|is|are) (?:\w+ )?(?:breached|violated|exceeded|not (?:met|satisfied|complied|achieved))
      <covenant>~\b(?:not in compliance|failed to (?:comply|meet|satisfy)|did not (?:comply|meet|satisfy))
      \b(?:exceeded|(?:was|were|rose) above)\b(?:(?!minimum)[^;]){0,100}?(?:maximum|limit|permitted|allowed) && covenant && ^(?!.*(?:in compliance|complied|headroom))
      \b(?:fell short|(?:fell|was|were) below)\b(?:(?!maximum|limit)[^;]){0,100}?(?:minimum|required) && covenant && ^(?!.*(?:in compliance|complied|headroom))
      \b(?:obtained|received|granted|secured|negotiated|sought|requested|agreed to|entered into|provided)\b~\bwaivers?\b && <covenant>|default
      \b(?:waived|agreed to waive)\b~(?:<covenant>|default|breach|violation|non-?compliance) && <debt>
      (?:resulted in|constituted|triggered|caused|led to|there (?:was|were)|as a result of (?:the|this|these|a|our)|following (?:the|a)|because of (?:the|this|our)|due to (?:the|a|our))~(?:covenant (?:breach|violation|default)|(?:breach|violation)(?:es|s)? of~<covenant>)
      \b(?:covenant (?:breach|violation|default)\w*|(?:breach|violation)\w* of~<covenant>)~\b(?:occurred|arose|was waived|were waived|(?:has|have) been waived)
      <us> (?:is|are|was|were|has been|have been|remains?)(?: currently| now)? in default\b|<us> (?:has |have )?defaulted\b|event of default (?:has )?occurred|received (?:a )?notices? of default|entered into a forbearance && <debt>
      (?:违反|違反|未能?(?:满足|遵守|达到|符合)|不(?:符合|满足)|触发|突破)~(?:契约|契諾|财务指标|财务约束|限制性条款|财务承诺|财务条款|约定|规定|违约条款) && (?:借款|贷款|貸款|授信|融资)(?:协议|合同|協議|的)|银行借款|銀行借款|债券
      (?:failure to (?:comply|meet|satisfy|maintain)|breach|violation)~<covenant>~\b(?:constituted|resulted in|triggered|caused|led to|gave)\b
      \b(?:missed|failed to (?:make|pay|repay)|did not (?:make|pay|repay))\b~(?:interest|principal)~default
      \b(?:constituted|triggered|resulted in|caused|triggering)\b (?:an? )?(?:technical )?(?:event of (?:technical )?)?default && <debt> && ^(?!.*\b(?:could|would|may|if)\b.*\btriggering)
      \b(?:was|were|are|is) in compliance with~covenants?,? (?:except|other than|with the exception|apart from|save for)
      \b(?:agreed|consented) to forbear && <debt>
      \b(?:notes?|loans?|debentures?|bonds?|debt|borrowings)\b~\b(?:is|are|was|were|remains?)(?: currently| now| past due and)? in default\b && ^(?!.*(?:receivable|portfolio|borrowers|collateral|securitiz|mortgage loans|investment))
    softens: |
      <other_party>(?: \w+){0,3} (?:breached|violated|defaulted|(?:was|were) not)|\bborrowers\b
    hints: |
      covenant (?:breach|violation|default|waiver|relief|holiday)|(?:breach|violation)\w* of~<covenant> && <debt>
      \b(?:in compliance|complied) with~covenants?\b && \b(?:except|other than|with the exception|apart from|save for)\b && \b(?:was|were|are|is) in compliance|\bcomplied
      \bnot in compliance && lenders?|ratio|ebitda|requirement to (?:exceed|maintain)
      amend\w*~(?:relax|suspend|reset|loosen|waive)~<covenant>
      \b(?:breached|violated|defaulted|in default|waived|forbearance)\b && covenant|<loan>|\blenders?\b
      \b(?:exceeded|fell (?:below|short)|(?:was|were) (?:above|below))\b~threshold && covenant && ^(?!.*(?:in compliance|complied|headroom))
      \bcovenants?\b~\b(?:missed|failed|tripped|broke)\b|\b(?:declared|declaring) (?:an? )?(?:event of )?default|\baccelerated (?:the|our|its) (?:loan|debt|notes)
      \b(?:reclassified|classified)\b~\bcurrent\b && covenant
      (?:构成|发生|出现)~违约 && (?:借款|贷款|债券)(?:协议|合同|本息|本金)
      \b(?:failed|missed|breached|violated|waived|waiver|deferred|defer|suspend(?:ed)?|relaxed|reset|cured|shortfall|fell short)\b && \bcovenants?\b && \b(?:was|were|has|have|had|agreed|obtained|received|granted)\b
      \b(?:above|over|below|under|outside|beyond) (?:the|its|our) (?:[\w.-]+ ){0,3}(?:limit|ceiling|floor|level)\b && \bcovenant && \b(?:was|were|stood|reached)\b && ^(?!.*(?:in compliance|complied|headroom|within))
      \b(?:was|were|became|has become|have become) (?:an? )?(?:technical )?(?:events? of default|repayable on demand|immediately (?:due|repayable)) && <debt>
      \b(?:met|satisfied|passed)\b~\bcovenants?\b~\b(?:except|other than|apart from|save for|with the exception)\b
      \b(?:sent|served|gave|delivered|issued|received)\b~\b(?:notices? of (?:default|acceleration)|default notices?|reservation of rights) && <loan>|\b(?:lenders?|banks?|trustee|\w*holders|notes|loans?|debt)\b
    presumes: |
      (?:expect|anticipate|probable|likely|forecast|project)\w* (?:that )?(?:(?:we|it|the \w+) (?:will|would) |to )(?:not (?:be in compliance|comply|meet|satisfy)|breach|violate|be in (?:breach|violation)|be unable to (?:comply|meet))~<covenant> && ^(?!.*\b(?:if|unlikely|not (?:expect|anticipate))\b)
      \bnot expect to (?:be in compliance|remain in compliance|comply|meet)~<covenant>
    denies: |
      \b(?:was|were|are|is|been|remain(?:ed|s)?)(?<!not been) (?!not )(?:\w+ )?(?:in (?:full )?compliance|compliant)~<covenant>|\b(?:has|have|group|company|we) (?:complied with|met|satisfied) ~<covenant> && ^(?!.*\b(?:except|other than|with the exception|apart from|save for)\b)
      未违反|均符合~(?:财务指标|契约)
