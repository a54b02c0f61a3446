from everypage.configs.settings import load_settings
from everypage.flows.doctor import examine


async def checks(**settings):
    return {check.subject: check async for check in examine(load_settings(**settings))}


async def test_without_a_server_only_the_database_is_checked(home):
    found = await checks()
    assert [check.verdict for check in found.values()] == ["ok", "ok"]
    assert str(home) in found["database"].detail


async def test_a_sound_server_passes_every_check(standin):
    standin.teach("late_fee", "interest at", ask="What interest is owed on late payment?")
    found = await checks(server=standin.url, rerank_server=standin.url)
    assert len(found) == 9
    assert {check.verdict for check in found.values()} == {"ok"}


async def test_each_weakness_comes_with_its_remedy(standin):
    standin.window, standin.caches = 4096, False
    standin.weaken()
    found = await checks(server=standin.url)
    remedies = {
        "window": "--max-model-len",
        "prefix cache": "--enable-prefix-caching",
        "planted clauses": "larger model",
    }
    for subject, remedy in remedies.items():
        assert found[subject].verdict == "warning"
        assert remedy in found[subject].detail


async def test_a_server_that_ignores_the_schema_fails(standin):
    standin.script({"word": "hello"}, times=None)
    check = (await checks(server=standin.url))["structured output"]
    assert check.verdict == "failed"
    assert "response_format" in check.detail


async def test_a_dead_server_fails(standin):
    standin.stop()
    check = (await checks(server=standin.url))["server"]
    assert check.verdict == "failed"
    assert "Start the server" in check.detail
