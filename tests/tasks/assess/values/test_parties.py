import pytest
from hypothesis import given
from hypothesis import strategies as st

from everypage.tasks.assess.values.parties import find_parties

MADE = "This Agreement is made "


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (
            'between Harrow Mills, Inc., of 9 Elm St., Denver, CO 80202 ("Buyer"), and Tern LLC.',
            "Harrow Mills, Inc.; Tern LLC",
        ),
        (
            'between Tern Ltd ("Tern") and Quill GmbH, with offices in Bonn and Ulm ("Quill").',
            "Tern Ltd; Quill GmbH",
        ),
        (
            'between Tern Inc. ("Tern") and Quill Fund, an adviser registered with the Securities '
            'and Exchange Commission (the "Adviser").',
            "Tern Inc.; Quill Fund",
        ),
        (
            'among Tern Inc. ("Tern"), ADA M. VOSS ("Voss") and VOSS MEDIA, INC. ("Media").',
            "Tern Inc.; ADA M. VOSS; VOSS MEDIA, INC.",
        ),
        (
            'BETWEEN:\nTERN INC., an Ontario company ("Tern");\n- and -\nQUILL CORP ("Quill")',
            "TERN INC.; QUILL CORP",
        ),
        (
            "BETWEEN: (1) TERN LIMITED of 4 Quay Road, Bray, Co. Wicklow (the Company) "
            "(2) ADA VOSS (the Executive).",
            "TERN LIMITED; ADA VOSS",
        ),
        (
            'between Lund and Hale Ltd ("Seller") and Tern S.à r.l. ("Buyer").',
            "Lund and Hale Ltd; Tern S.à r.l.",
        ),
        (
            'among, on the one hand, Tern LP ("Fund") and its subsidiary Tern LLC ("Sub"), and, on '
            'the other hand, Quill A/S ("Quill").',
            "Tern LP; Tern LLC; Quill A/S",
        ),
        (
            'between Tern Inc. ("Tern") and Quill AB ("Quill"), as an amendment to the Loan '
            'Agreement between Birch LLC ("Birch") and Alder plc ("Alder").',
            "Tern Inc.; Quill AB",
        ),
        (
            "between Centre for Soil and Water Research and Tern, Inc.",
            "Centre for Soil and Water Research; Tern, Inc.",
        ),
        ('between Tern Inc. ("Seller") and __________ ("Buyer").', "Tern Inc.; Left blank"),
        (
            'between Tern Inc. ("Tern") and the company named below ("Reseller").\n'
            "Reseller: Quill Systems Ltd",
            "Tern Inc.; Quill Systems Ltd",
        ),
    ],
)
def test_a_preamble_gives_its_parties_and_none_of_the_other_names_in_it(words, names):
    assert "; ".join(party.name for party in find_parties(MADE + words).parties) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            'CONSULTING AGREEMENT\n\nTern Inc., of 4 Quay Road ("Tern"), and Ada Voss '
            '("Consultant") agree as follows.',
            ["Tern Inc.", "Ada Voss"],
        ),
        (
            "May 3, 2019\n\nLund, Voss & Hale LLP\n4 Quay Road\n\nLadies and Gentlemen:\n\n"
            'Tern Inc., an Ohio corporation (the "Company"), confirms its agreement with you.',
            ["Tern Inc.", "Lund, Voss & Hale LLP"],
        ),
        (
            "SUPPLY AGREEMENT between TERN INC. and QUILL AB\n\nTABLE OF CONTENTS\n"
            + "Definitions 1\n" * 600
            + MADE
            + 'between Tern Inc. ("Seller") and Quill AB ("Buyer").',
            ["Tern Inc.", "Quill AB"],
        ),
        (
            MADE + "between Tern Inc. and Quill AB.\n\nExhibit A\n\nThis Agreement is made between "
            'Birch LLC ("Birch") and Alder plc ("Alder").',
            ["Tern Inc.", "Quill AB"],
        ),
    ],
    ids=["parties first", "letter", "long contents", "attached form"],
)
def test_the_list_is_found_wherever_the_contract_has_it(text, names):
    assert [party.name for party in find_parties(text).parties] == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            MADE + 'between Ada Voss and Bo Lund (together, the "Sellers") and Tern LLC ("Buyer").',
            [("Ada Voss", ("Sellers",)), ("Bo Lund", ("Sellers",)), ("Tern LLC", ("Buyer",))],
        ),
        (
            "BETWEEN: (1) Tern (UK) Ltd, registered in England and Wales (the “Seller”); and "
            "(2) Quill GmbH (the “Customer”), each a “Party”.",
            [("Tern (UK) Ltd", ("Seller",)), ("Quill GmbH", ("Customer",))],
        ),
        (
            "Supplier: Tern Logistics LLC\nContact: Ada Voss\nCustomer: Quill GmbH",
            [("Tern Logistics LLC", ("Supplier",)), ("Quill GmbH", ("Customer",))],
        ),
        (
            "甲方（买方）：青禾科技有限公司（以下简称甲方）\n乙方：远帆机械有限公司",
            [("青禾科技有限公司", ("甲方", "买方")), ("远帆机械有限公司", ("乙方",))],
        ),
        (
            "本合同由青禾科技有限公司（以下简称“甲方”）与远帆机械有限公司（以下简称“乙方”）订立。",
            [("青禾科技有限公司", ("甲方",)), ("远帆机械有限公司", ("乙方",))],
        ),
    ],
)
def test_parties_come_with_their_short_names(text, expected):
    assert [party[:2] for party in find_parties(text).parties] == expected


PIECES = 'between | and |Tern|Inc.|, | |(|)|"|(1) |the |Buyer|: |\n|___|an |Dear Bo:|you'.split("|")  # noqa: SIM905


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_wording_gives_an_empty_name(words):
    assert all(party.name for party in find_parties(MADE + words).parties)
