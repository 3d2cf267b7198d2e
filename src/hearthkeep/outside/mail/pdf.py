"""A PDF's words, its links and filled-in fields, and the electronic invoice that it may carry."""

import logging
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.charsets import tidied
from hearthkeep.outside.mail.invoices import bill_in, stated
from hearthkeep.outside.mail.letter import StatedBill
from hearthkeep.outside.mail.limits import (
    MAX_PDF_PAGES,
    MAX_PDF_STEPS_A_PAGE,
    MAX_PDF_STREAM_BYTES,
    MAX_TEXT_LENGTH,
    too_slow,
    too_wordy,
)
from hearthkeep.outside.mail.markup import link_target
from hearthkeep.outside.web import Deadline

if TYPE_CHECKING:
    from pypdf import PageObject, PdfReader

_UNPACKERS = ("zlib", "lzw", "run_length", "brotli", "array_based_stream")

# Its warnings quote the file.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def is_a_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf\x00\t\r\n ").startswith(b"%PDF-")


def read_pdf(data: bytes, deadline: Deadline) -> tuple[str, list[StatedBill]]:
    from pypdf import PdfReader, apply_configuration
    from pypdf.errors import FileNotDecryptedError, LimitReachedError

    try:
        with apply_configuration(
            None,
            **{f"{each}_maximum_output_length": MAX_PDF_STREAM_BYTES for each in _UNPACKERS},
            stream_parsing_work_maximum_count=MAX_PDF_STEPS_A_PAGE,
            page_tree_maximum_entries=MAX_PDF_PAGES * 10,
            jbig2dec_binary=None,
        ):
            deadline.left()
            text, bills = _read(PdfReader(BytesIO(data)), deadline)
    except Invalid:
        raise
    except FileNotDecryptedError:
        raise Invalid("It is locked with a password. Open it, and save a copy without one.") from None
    except (LimitReachedError, RecursionError):
        raise Invalid("It unpacks to far more than any bill does.") from None
    except TimeoutError:
        raise too_slow() from None
    except Exception:  # noqa: BLE001 - a damaged file can make the library raise nearly anything
        raise Invalid("It is damaged.") from None
    if not text:
        raise Invalid("It holds only pictures, as a scan does. Type or paste its words instead.")
    return text, bills


def _read(document: "PdfReader", deadline: Deadline) -> tuple[str, list[StatedBill]]:
    if len(document.pages) > MAX_PDF_PAGES:
        raise Invalid(f"It has more pages than the limit of {MAX_PDF_PAGES}.")
    bills = []
    for attached in document.attachment_list:
        deadline.left()
        if (attached.alternative_name or attached.name).lower().endswith(".xml") and (
            bill := bill_in(attached.content)
        ):
            bills.append(bill)

    def keep_time(*_: object) -> None:
        deadline.left()

    pages = [*map(stated, bills)]
    for page in document.pages:
        words = page.extract_text(visitor_operand_before=keep_time)
        keep_time()
        pages.append("\n".join([words, *dict.fromkeys(each for each in _laid_over(page) if each not in words)]))
        if sum(map(len, pages)) > MAX_TEXT_LENGTH:
            raise too_wordy()
    lines = tidied("\n\n".join(filter(None, map(str.strip, pages)))).split("\n")
    return "\n".join(line.strip() for line in lines).strip(), bills


def _laid_over(page: "PageObject") -> Iterator[str]:
    """Links, fields and typed notes. Covering an account with a note is the easiest way to doctor a bill."""
    for reference in page.annotations or ():
        if not isinstance(note := reference.get_object(), dict):
            continue
        action = note["/A"] if "/A" in note else None  # noqa: SIM401 - `get` does not follow a reference
        if isinstance(action, dict) and "/URI" in action and (target := link_target(str(action["/URI"]))):
            yield target
        yield from (note[key] for key in ("/V", "/Contents") if key in note and _is_words(note[key]))


def _is_words(value: object) -> bool:
    return isinstance(value, str) and not value.startswith("/")
