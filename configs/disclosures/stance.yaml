# How a sentence asserts, denies or only supposes what it mentions. Shared by all flags.
# Each line is a regular expression, matched in lower case.

# Negative or tentative in form, yet the usual way to state a fact. Blanked before the rest is read.
idioms: |
  \b(?:in|on|of|by|through|until|since|from|during|early|late|ended|dated|\d{1,2}) may\b(?! (?:not|be|have|result|need|in)\b)
  \bmay \d
  \b(?:may|might|could) cast\b
  \b(?:should|can|could|must|may)(?: therefore)?(?: no longer| ?not)(?: therefore)? (?:be relied|rely)
  \bno longer (?:be )?(?:rel(?:y|ied|iable)|in compliance)
  \bnot (?:be |been |remain |stay )?(?:in (?:full )?compliance|compliant|effective|met|satisfied|complied|achieved|maintained)\b
  \bnot (?:comply|meet|satisfy|achieve|maintain|design|operate|present fairly|give a true|only|limited to|properly|timely|make|pay|repay)\b
  \bnot (?:yet |been |fully |yet been |been fully )*(?:remediated?|remedied|alleviated?|cured?|waived?|resolved|generated?)\b
  \bnot (?:currently )?(?:expect to )?(?:have|be) (?:sufficient|enough|adequate)\b|\bnot (?:sufficient|enough|adequate)\b
  \bno (?:(?:revenues?|sales)\b(?! to| from)|committed|source of|later than|less than)|\bno\. ?\d
  \bwithout (?:admitting|merit|qualifying|modifying)\b|\bnot (?:modified|qualified)\b
  \bnot yet \w+|\bnot (?:be )?considered remediated|\bnot express an opinion|\bnot have(?= (?:an )?effective)
  \b(?:will|must)(?= (?:be )?restat)|\bshould(?= be restated)|\bbut not (?:yet )?(?:complet|finish)\w+
  (?<=we )could not (?:comply|meet|satisfy)(?!.*\b(?:would|could|might)\b)
  \bexpected credit|\bwhether or not\b|(?:(?<=uncertainty )|(?<=uncertain )|(?<=doubt ))(?:as to |over |about |regarding )?whether
  可能导致对|可能导致.{0,8}持续经营|可能对.{0,8}持续经营
  未能?(?:满足|遵守|达到|符合|履行|按照|保持|公允)|不(?:符合|满足|确定|能清偿)|无法(?:表示|按期|偿还)|尚未|未决|无保留|无效|未分配|未弥补

# Ends the reach of an "if".
statement_ends: |
  ;|\b(?:but|however|nevertheless|nonetheless)\b
  \band (?:has |have |we |management )*(?:concluded|determined|identified)\b
  , and (?=(?:these|this|those|such) \w+ (?:raises?|casts?|indicates?|constitutes?)\b)
  ^(?:although|though|while|even though|despite|notwithstanding)\b[^,]{0,200},
  ；|但是?

# Opens a clause with a verb of its own that states a fact, which an earlier "if" or "could" may
# or may not govern.
sequels: |
  (?:\band\b|, which\b|,(?= ))(?=(?:(?!\b(?:and|which|who|if|when|where|to be|to have|could|may|might|would|can|should|will|shall)\b)[^,;]){0,160}?\b(?:exists?|existed|remains?|remained|raises|raised|casts|creates|amounts to|constitutes|indicates|is|are|was|were|has|have|had)\b)

# The verb of the main clause that goes with an "if".
modals: |
  \b(?:could|may|might|would|can|will|shall)\b

# Ends the reach of a "not" or a "could".
clause_ends: |
  \b(?:because|due to|as a result|owing to|therefore|accordingly|consequently|resulting in|raising|giving rise)\b
  \band that\b|^(?:since|as|given|because)\b[^,]{0,200},
  (?:,| and) (?:which|and so|so|thus|hence)\b(?! that)|\bwhich (?:raise|constitute|represent|indicate|resulted|caused|led)
  \band,? (?:we|there|the company|the group|management|it|has|have|had|is|are|was|were|these|this|our \w+ (?:has|have|is|are))\b
  ,(?= (?:there (?:is|are|was|were|exists?)|(?:we|management|the company|the group|the directors) (?:ha(?:ve|s|d)|w(?:as|ere)|is|are|do|does|did|\w+ed))\b)
  ，

# Ends the words after a mention that still bear on it.
tail_ends: |
  [,;:，；。(](?!\d| \d| if (?:one|any|it|they)\b)|\b(?:that(?! we (?:identify|discover|find)\b)|which|and|because|whether|as (?!a going|of\b))

conditions: |
  \b(?:if|unless|whether|in the event|in case|to the extent|were (?:we|it|the \w+) to|provided that)\b
  (?:^|, )(?:should|were|had) (?:we|a|an|any|our|the|it|there|one|management)\b
  \b(?:no assurance|cannot (?:assure|guarantee|be (?:certain|sure)|provide assurance)|no guarantee)
  \b(?:could|may|might|would)\b[^;]{0,120}(?<!does ), (?:thereby )?(?:raising|resulting in|giving rise|causing|triggering)\b
  \b(?:any|each|every) (?:\w+ ){1,3}(?:that|in which|where)\b|\brequire[sd]?(?: us| management| the \w+)? to (?:disclose|report|evaluate|assess)
  ^when(?:ever)? |^where\b|\b(?:exists?|occurs?|arises?) when\b|\bin (?:a|an|the|this|such a)(?: [\w-]+){0,4} scenario\b
  如果|假如|倘若|一旦|若(?!干)|是否|如(?:公司|本|未|发生|出现|存在|果|因|不|违|被)

possibilities: |
  \b(?:could|may|might|would|can|should|will|shall)\b
  \b(?:possibl[ey] (?:that|for)|possibly|possibility|potentially|(?:risks?|chances?|likelihood) that|in the future|any future|from time to time)\b
  \b(?:potential|possible|risks? of|future|any|such)(?: an?)?(?: \w+)? (?:material|substantial|restat|breach|violat|covenant|default|non-?compl|failure|law ?suit|litigation)
  \b(?:expects?|anticipates?|likely|to (?:prevent|avoid|detect))\b
  \b(?:sometimes|often|typically|generally|frequently|occasionally|an entity)\b
  可能|或将|将会|将导致|避免|防止|防范

# A verb that states a fact, and so ends the reach of an earlier "could".
facts: |
  (?<!\bbe )(?<!have )(?<!been )(?<!being )\b(?=(?:raises|raised|casts|creates|constitutes|constituted|represents|uncovered|revealed|identified|concluded|determined|resulted|caused|led to|gives rise|gave rise) )
  (?<=ed )(?=raise )

# Set off from the sentence, so that a "could" or a "not" inside it stays there.
asides: |
  , (?:which|who|although|though|while|if any|if at all)\b[^,;]{0,200},(?! (?:or|and)\b)|\([^()]{0,200}\)

# A possibility that follows what it is about.
late_possibilities: |
  \b(?:could|may|might|would)\b|\b(?:can|will) (?:arise|occur|exist|be (?:identified|found))|\bis possible|\b(?:exists?|occurs?|arises?) when\b
  的(?:可能|风险)

# Opens a list of things that have not happened.
lists: |
  \b(?:events? of default|risks|factors|uncertainties|forward-looking|means|when)\b

negations: |
  \b(?:no|not|never|neither|nor|none|without|nothing|cannot|absence of|free (?:of|from))\b|n['’]t\b
  不存在|不涉及|没有|未|无|不会|不构成|并非|不属于|不超过|不足|不适用|无需

# A negation that denies the rest of its clause, however long.
denials: |
  \b(?:not|never|nor)(?: \w+){0,3}? (?:identif|aware|believe|find|found|note|consider|conclude|reveal|uncover|detect|discover|constitute|represent|rise|amount|raise|indicate|experience|result|require|party|involved|subject|express|issue|receive|need|had to)
  \b(?:there (?:is|are|was|were|has been|have been)(?: \w+)?|identified|found|noted|revealed|disclosed|had|have|has) no\b
  ^\W*(?:no|none|neither|nothing)\b
  不存在|未发现|未发生|没有|未出现

# A negation that follows what it denies.
late_denials: |
  \b(?:not|never) (?:been )?(?:identified|found|noted|detected|exist|present|required|necessary|needed|raised|occur|arise|arisen|applicable|warranted)
  \b(?:no longer exists?|none|unnecessary|unwarranted)\b|^\W*(?:no|nil)\W*$
  ^[：:\s]*(?:无|否|不适用|不存在)|(?:数量|个数)[为：:\s（）个]*(?:0|零)

# Tick boxes, as on the cover of a 10-K and throughout an A-share report.
ticked: |
  [☒☑√✓■] ?(?:是|本年度公司有)|^[^☐□]*(?:[☒☑þý]|\[x\]) ?yes|yes:? ?(?:[☒☑þý]|\[x\])
  ^[^☐□\n]{0,60}?[.:]\s*(?:[☒☑þý]|\[x\])(?! ?no\b)
# "Applies" says only that an explanation follows, and that may well be a denial.
applies: |
  [☒☑√✓■] ?适用
unticked: |
  [☒☑√✓■] ?(?:否|不适用|本年度公司无)|[☐□¨]|\[ ?\]
