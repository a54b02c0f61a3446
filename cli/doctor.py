"""`everypage doctor`."""

import typer

from .options import Server


def doctor(server: Server = None) -> None:
    """Check the database and the model server, and say how to mend them."""
    import asyncio

    from ..configs.settings import load_settings
    from ..flows.doctor import examine
    from .terminal import one_line

    async def all_is_well() -> bool:
        well = True
        async for check in examine(load_settings(server=server)):
            print(f"{check.verdict:<8} {check.subject:<18} {one_line(check.detail)}", flush=True)
            well &= check.verdict != "failed"
        return well

    if not asyncio.run(all_is_well()):
        raise typer.Exit(1)
