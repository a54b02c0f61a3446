# Legal forms, which end a company's name. Dots and case are ignored.
company_forms:
  [inc, incorporated, corp, corporation, co, llc, llp, lp, lllp, pllc, pc, pbc, ltd, ltda, limited,
   plc, pte, pty, pvt, na, fsb, mhc, gmbh, ag, aktiengesellschaft, kg, kgaa, se, sa, sas, sarl, srl, spa,
   sl, gie, bv, nv, ab, asa, aps, oy, oyj, kk, bhd, berhad, sdn, ulc]

# Words that mark a name as an organisation's, wherever in it they stand.
company_words: [company, trust, bank, bancorp, university, college, hospital, association,
                foundation, institute, partnership, partners, fund, group, holdings, council]

# What contracts call a party. A role is no name, and before a colon it labels one.
roles:
  [party a, party b, party c, party d, party e, party f, company, corporation, buyer, purchaser,
   seller, vendor, supplier, manufacturer, distributor, reseller, dealer, customer, client,
   subscriber, user, provider, service provider, contractor, subcontractor, consultant, developer,
   agent, principal, affiliate, sponsor, licensor, licensee, franchisor, franchisee, landlord,
   tenant, lessor, lessee, lender, borrower, guarantor, investor, employer, employee, executive,
   shipper, carrier, owner, discloser, recipient, disclosing party, receiving party, you, us]

# An amendment with one of these word beginnings touches the question, as it does with a cue.
# The list is generous: a needless review costs less than a superseded answer stated as sure.
amended_by:
  expiration_date: ["term ", "term,", "term.", 'term"', expir, extend, extension, end date,
                    termination date, in effect until, in force until, in effect through,
                    continue until, continue through, 期限, 有效期, 延长, 延期, 到期, 顺延]
  renewal_term: [renew, 续]
  notice_period_to_terminate_renewal: [renew, notice period, 续, 通知期]
  governing_law: [laws of]
  payment_terms: [invoice, payable, payment, 付款, 支付]
  late_payment_penalty: [interest, 逾期]
  cap_on_liability: [liability cap, liability shall, liability is, 赔偿]
  uncapped_liability: [liability cap, liability shall, liability is, 赔偿]
  exclusivity: [exclusiv]
  non_compete: [compet]
  minimum_commitment: [minimum, 最低]
  price_restrictions: [price, pricing, 价格]
  termination_for_convenience: [may terminate, 解除]
  termination_for_breach: [may terminate, 解除]
  warranty_duration: [warranty]
  indemnity: [indemni]
  insurance: [insurance]
  audit_rights: [audit]
