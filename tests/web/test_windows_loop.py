import socket
from unittest.mock import AsyncMock, Mock

import pytest

from wordrace.web.windows_loop import log_unless_client_is_gone, next_client

NAME_DELETED, RESET, LISTENER_CLOSED = 64, 10054, 995


def windows_error(number):
    error = OSError()
    error.winerror = number
    return error


@pytest.mark.anyio
async def test_accepting_goes_on_past_clients_that_are_gone_until_the_listener_is_closed():
    outcomes = [*map(windows_error, (NAME_DELETED, RESET)), "Ada", windows_error(LISTENER_CLOSED)]
    accept = AsyncMock(side_effect=outcomes)
    with socket.socket() as listener:
        assert await next_client(accept, listener) == "Ada"
    with pytest.raises(OSError, check=lambda error: error.winerror == LISTENER_CLOSED):
        await next_client(accept, listener)


def test_a_phone_that_drops_out_is_no_error_but_all_else_is():
    loop, others = Mock(), [{"exception": ValueError()}, {"message": "A task was lost."}]
    for context in ({"exception": windows_error(RESET)}, *others):
        log_unless_client_is_gone(loop, context)
    assert [call.args[0] for call in loop.default_exception_handler.call_args_list] == others
