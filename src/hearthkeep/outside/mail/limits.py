"""How much a stranger's message may ask of the server. docs/limits.md lists these."""

from hearthkeep.errors import Invalid

MB = 2**20

MAX_MESSAGE_BYTES = 25 * MB
MAX_LINES = 500_000
MAX_PARTS = 200
MAX_NESTING = 12
MAX_HEADERS = 500
MAX_HEADER_LENGTH = 4_000
MAX_PARAMETERS = 40
MAX_TEXT_LENGTH = 200_000
# For one message with all its attachments, each of which may be within the other limits.
MAX_SECONDS = 5
MAX_MESSAGES_A_FILE = 50_000

MAX_HTML_LENGTH = 2 * MB
MAX_HTML_TAGS = 20_000
MAX_HTML_ATTRIBUTES = 100
MAX_HTML_NESTING = 500

MAX_PDF_PAGES = 100
MAX_PDF_STREAM_BYTES = 4 * MB
MAX_PDF_STEPS_A_PAGE = 300_000

MAX_XML_BYTES = 2 * MB
MAX_XML_NESTING = 40


def too_large() -> Invalid:
    return Invalid(f"It is larger than the limit of {MAX_MESSAGE_BYTES // MB} MB.")


def too_wordy() -> Invalid:
    return Invalid(f"It has more text than the limit of {MAX_TEXT_LENGTH:,} characters.")


def too_slow() -> Invalid:
    return Invalid(f"It takes longer to read than the limit of {MAX_SECONDS} seconds.")
