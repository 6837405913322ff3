"""The server's settings. Each is read from `WORDRACE_` and its name; some are flags as well."""

import re
from importlib.util import find_spec
from ipaddress import IPv4Address
from typing import Literal, Self

from platformdirs import user_data_path
from pydantic import (
    Field,
    HttpUrl,
    PositiveFloat,
    PositiveInt,
    RedisDsn,
    SecretStr,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return str(user_data_path("wordrace", appauthor=False) / "wordrace.sqlite3")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WORDRACE_", env_ignore_empty=True, frozen=True)

    port: int = Field(default=8000, ge=0, le=65535)
    lan: bool = False
    database: str = Field(default_factory=_default_database, repr=False)
    public_url: HttpUrl | None = None
    allowed_hosts: str = ""  # further names of this server, separated by commas
    trusted_proxies: str = ""  # addresses or networks, separated by commas
    password: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    # On PostgreSQL
    node_host: IPv4Address = IPv4Address("127.0.0.1")  # where the proxy reaches this node
    redis: RedisDsn | None = Field(default=None, repr=False)

    max_rooms: PositiveInt = 5000
    max_seats: PositiveInt = 2000
    max_spectators: PositiveInt = 5000
    max_unjoined: PositiveInt = 2000  # sockets from one address that have yet to join
    room_hours: PositiveFloat = 24  # an unused room is kept this long
    result_days: PositiveFloat = 365

    tatoeba_url: str | None = None  # of a mirror of its exports

    translator: Literal["google", "libretranslate"] | None = None
    translator_url: HttpUrl | None = None
    translator_key: SecretStr | None = None
    translator_daily_characters: PositiveInt = 15_000

    @property
    def host_names(self) -> set[str]:
        return set(self.allowed_hosts.lower().replace(",", " ").split())

    @field_validator("allowed_hosts")
    @classmethod
    def _are_names(cls, names: str) -> str:
        if not re.fullmatch(r"[\w.,\s-]*", names, re.ASCII):
            raise ValueError("takes names alone, such as games.example.org, separated by commas")
        return names

    @model_validator(mode="after")
    def _cluster_is_complete(self) -> Self:
        if self.redis and not self.database.startswith(("postgres:", "postgresql:", "postgresql+")):
            raise ValueError("WORDRACE_REDIS needs a PostgreSQL URL in WORDRACE_DATABASE")
        if self.redis and not find_spec("redis"):
            raise ValueError('Redis needs the cluster extra (pip install ".[cluster]")')
        return self

    @model_validator(mode="after")
    def _translator_is_complete(self) -> Self:
        if self.translator == "google" and not self.translator_key:
            raise ValueError("Google's translator needs WORDRACE_TRANSLATOR_KEY")
        if self.translator == "libretranslate" and not self.translator_url:
            raise ValueError("LibreTranslate needs WORDRACE_TRANSLATOR_URL")
        return self
