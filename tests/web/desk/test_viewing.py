import ctypes
import os
import time

import pytest
from reportlab.pdfgen.canvas import Canvas

from everypage.flows.service.viewing import Viewing


@pytest.fixture
def pdfs(real_processes, upload, review_queued, folder, checks):
    """The ids of two reviewed PDFs."""
    ids = []
    for days in (30, 60):
        canvas = Canvas(str(file := folder / f"{days}.pdf"))
        canvas.drawString(72, 720, f"Buyer shall pay each invoice within {days} days of receipt.")
        canvas.save()
        ids.append(upload(file, playbook="checks"))
    review_queued()
    return ids


@pytest.mark.parametrize("fault", ["crash", "hang", "memory"])
def test_a_pdf_that_ends_its_renderer_costs_only_its_own_pictures(
    pdfs, client, texts, monkeypatch, fault
):
    bad, good = (f"/documents/{id}/evidence?question=days_to_pay" for id in pdfs)
    (bad_picture,), (good_picture,) = (texts(url, "//figure//img/@src") for url in (bad, good))
    web_process = os.getpid()

    def render_page(*_):
        assert os.getpid() != web_process
        if fault == "memory":
            return len(bytes(64 << 30))
        return ctypes.string_at(0) if fault == "crash" else time.sleep(600)

    with monkeypatch.context() as patch:
        patch.setattr("everypage.web.desk.evidence.render_page", render_page)
        patch.setitem(Viewing.run.__kwdefaults__, "seconds", 1)
        refusal = client.get(bad_picture)
    assert (refusal.status_code, "read it as text" in refusal.json()["detail"]) == (422, True)
    assert texts(bad, "//mark") == ["Buyer shall pay each invoice within 30 days of receipt."]
    assert client.get(good_picture).content.startswith(b"\x89PNG")
    assert client.get(f"/api/documents/{pdfs[1]}/report?format=pdf").content.startswith(b"%PDF")
    assert client.get(good_picture + "0").status_code == 422  # its tenth page, of one
