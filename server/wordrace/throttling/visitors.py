"""Whom a request counts against. A school shares one address, so a trusted key stands apart."""

import math
import time
from dataclasses import dataclass

ESTABLISHED_AFTER_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Visitor:
    """Without a password anyone can make trusted keys by the dozen, but nobody can make old ones.

    So whatever all trusted keys share goes by seniority when it runs short.
    """

    account: str  # a trusted key's digest, or else the address
    trusted_since: float = math.inf  # seconds since 1970

    @property
    def trusted(self) -> bool:
        return self.trusted_since < math.inf

    @property
    def established(self) -> bool:
        return self.trusted_since < time.time() - ESTABLISHED_AFTER_SECONDS
