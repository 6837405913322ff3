"""PostgreSQL, for the fixtures that need it."""

from contextlib import closing, contextmanager

from testbed import services
from tests.servers import missing


@contextmanager
def own_postgresql(*also_needed, **settings):
    try:
        for name in ("postgres", *also_needed):
            services.program(name)
    except services.NotInstalled as error:
        missing(error, "apt install postgresql redis-server nginx")
    with closing(services.PostgreSQL(**settings)) as postgresql:
        postgresql.start()
        yield postgresql
