# The position test. Nothing here is used in a review.

prompts:
  closed_book: "Question: {question}\nAnswer briefly."
  instruction: Answer the question from the passages below. Most of them are beside the point.
  mind_the_middle: The answer may lie in the middle, so read every passage with the same care.
  question: "Question: {question}"
  head: "The passages that matter most:"
  passages: "Passages:"
  tail: "The passages that matter most, again:"
  close: Answer briefly.

key_question: "What is the value of the key {key}?"

# Moved through the user's own contract. {number} is drawn anew for each question, so that it cannot
# be guessed, and `near_miss` stands somewhere else in the contract with another number.
clauses:
  - ask: What is charged when a pallet is not given back?
    clause: Each pallet that the recipient fails to return shall be invoiced at ${number}.
    near_miss: Each pallet that arrives damaged shall be credited at ${number}.
  - ask: What must be paid for calling off a site visit at short notice?
    clause: A site visit cancelled less than two days ahead incurs a fee of ${number}.
    near_miss: A site visit on a public holiday incurs a fee of ${number}.
  - ask: What is the most that may be spent on travel without approval?
    clause: Travel costs above ${number} need the other party's prior written consent.
    near_miss: Printing costs above ${number} need the other party's prior written consent.
  - ask: How many spare units must be kept in stock?
    clause: A reserve of {number} replacement units shall be held at the warehouse at all times.
    near_miss: No single order shall be for more than {number} units.
  - ask: What does a lost access card cost?
    clause: For every access card that goes missing, the holder's employer shall pay ${number}.
    near_miss: For every further access card that is issued, the holder's employer shall pay ${number}.
  - ask: How many hours of training are included each year?
    clause: The annual fee covers {number} hours of instruction for the other party's staff.
    near_miss: The annual fee covers {number} hours of telephone support.
  - ask: What is owed for each day that the goods wait at the port?
    clause: Demurrage accrues at ${number} a day for as long as the goods remain at the port.
    near_miss: Storage accrues at ${number} a day for as long as the goods remain at the factory.
  - ask: How large is the reward for finishing early?
    clause: If the work is completed ahead of schedule, a bonus of ${number} is payable.
    near_miss: If the work is completed behind schedule, the price falls by ${number}.
  - ask: How much floor space is set aside for samples?
    clause: An area of {number} square feet shall be reserved for storing samples.
    near_miss: An area of {number} square feet shall be reserved for loading vehicles.
  - ask: What is the charge for translating a manual?
    clause: Putting a manual into another language costs ${number} for each language.
    near_miss: Reprinting a manual costs ${number} for each edition.
