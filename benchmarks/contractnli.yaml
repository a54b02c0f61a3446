# The 17 topics of ContractNLI (Koreeda and Manning, CC BY 4.0) as a playbook with no weights,
# cues or examples. docs/accuracy.md uses it to measure learning from few documents.
name: nda
questions:
  - {id: nda_1, type: yes_no, ask: Must confidential information be marked or identified as such?}
  - {id: nda_2, type: yes_no, ask: Is confidential information limited to technical information?}
  - {id: nda_3, type: yes_no, ask: Can information given orally be confidential?}
  - {id: nda_4, type: yes_no, ask: May the information be used only for the stated purpose?}
  - {id: nda_5, type: yes_no, ask: May the recipient share the information with its employees?}
  - {id: nda_7, type: yes_no, ask: "May the recipient share it with advisers, agents or other third parties?"}
  - {id: nda_8, type: yes_no, ask: Must the recipient give notice when the law compels disclosure?}
  - {id: nda_10, type: yes_no, ask: Is the existence of the agreement or the negotiations itself secret?}
  - {id: nda_11, type: yes_no, ask: Is reverse engineering forbidden?}
  - {id: nda_12, type: yes_no, ask: May the recipient develop similar information independently?}
  - {id: nda_13, type: yes_no, ask: May the recipient get similar information from a third party?}
  - {id: nda_15, type: yes_no, ask: Does the agreement withhold any licence or right to the information?}
  - {id: nda_16, type: yes_no, ask: Must the information be returned or destroyed on termination?}
  - {id: nda_17, type: yes_no, ask: May the recipient make copies?}
  - {id: nda_18, type: yes_no, ask: Is soliciting the discloser's staff forbidden?}
  - {id: nda_19, type: yes_no, ask: Do obligations survive termination?}
  - {id: nda_20, type: yes_no, ask: May the recipient retain some information after its return or destruction?}
