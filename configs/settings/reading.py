"""Settings for reading files. The limits are several times the largest real reports."""

from typing import Annotated

from pydantic import BaseModel, Field, SecretStr, field_validator
from pydantic_settings import NoDecode


class ReadingSettings(BaseModel):
    max_file_mb: int = Field(default=300, ge=1)
    max_text_mb: int = Field(default=100, ge=1)  # text, HTML, and a Word file's unpacked text
    max_pages: int = Field(default=10_000, ge=1)
    max_ocr_pages: int = Field(default=1_000, ge=0)
    max_read_seconds: float = Field(default=600, gt=0)  # starts again after each page of OCR
    max_read_mb: int = Field(default=3_000, ge=500)  # memory of the process that reads a file
    pdf_passwords: Annotated[tuple[SecretStr, ...], NoDecode] = ()

    @field_validator("pdf_passwords", mode="before")
    @classmethod
    def _one_a_line(cls, passwords: object) -> object:
        # Any other separator could be part of a password.
        return passwords.splitlines() if isinstance(passwords, str) else passwords
