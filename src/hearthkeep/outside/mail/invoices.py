"""Electronic invoices: the XML of Factur-X and ZUGFeRD (CII), and of XRechnung and Peppol (UBL)."""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.letter import StatedBill
from hearthkeep.outside.mail.limits import MAX_XML_BYTES, MAX_XML_NESTING

_ROOTS = frozenset({"CrossIndustryInvoice", "CrossIndustryDocument", "Invoice", "CreditNote"})
# Where each thing stands in CII, then in UBL. The payer's own account, which a direct debit names, is left alone.
_COMPANY = (
    "SellerTradeParty/Name",
    "AccountingSupplierParty//RegistrationName",
    "AccountingSupplierParty//PartyName/Name",
)
_IBANS = ("PayeePartyCreditorFinancialAccount/IBANID", "PayeeFinancialAccount/ID")
_AMOUNT_DUE = ("DuePayableAmount", "GrandTotalAmount", "LegalMonetaryTotal/PayableAmount")
_CURRENCY = ("InvoiceCurrencyCode", "DocumentCurrencyCode")
_DUE_ON = ("DueDateDateTime/DateTimeString", "DueDate", "PaymentDueDate")
_LONGEST = 200


def bill_in(xml: bytes) -> StatedBill | None:
    """None if it is some other XML."""
    root = _parsed(xml)
    if root is None or root.tag not in _ROOTS:
        return None

    def every(paths: tuple[str, ...]) -> list[str]:
        found = (" ".join((each.text or "").split()) for path in paths for each in root.iterfind(f".//{path}"))
        return [text[:_LONGEST] for text in found if text]

    def first(paths: tuple[str, ...], shape: str = ".+") -> str | None:
        return next((text for text in every(paths) if re.fullmatch(shape, text, re.ASCII)), None)

    amount = first(_AMOUNT_DUE, r"[+-]?\d{1,12}(\.\d{0,6})?")
    return StatedBill(
        company=first(_COMPANY),
        ibans=tuple(dict.fromkeys(each.replace(" ", "").upper() for each in every(_IBANS))),
        amount_due=Decimal(amount) if amount else None,
        currency=first(_CURRENCY, "[A-Z]{3}"),
        due_on=_day(first(_DUE_ON)),
    )


def stated(bill: StatedBill) -> str:
    """In words, since the page that a person sees may say something else."""
    lines = [f"Electronic invoice from {bill.company}" if bill.company else "Electronic invoice"]
    if bill.amount_due is not None:
        lines.append(f"Amount due: {bill.amount_due} {bill.currency or ''}".strip())
    if bill.due_on:
        lines.append(f"Due date: {bill.due_on}")
    return "\n".join([*lines, *(f"IBAN: {iban}" for iban in bill.ibans)])


def _parsed(xml: bytes) -> Element | None:
    """Without namespaces. A document type is refused, so no entity is ever expanded or fetched."""
    if len(xml) > MAX_XML_BYTES:
        raise Invalid(f"Its XML is larger than the limit of {MAX_XML_BYTES // 2**20} MB.")
    tree, depth = TreeBuilder(), 0

    def start(name: str, _: object) -> None:
        nonlocal depth
        if (depth := depth + 1) > MAX_XML_NESTING:
            raise Invalid(f"Its XML is nested deeper than the limit of {MAX_XML_NESTING}.")
        tree.start(name.rpartition(":")[2], {})

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(name.rpartition(":")[2])

    def refuse(*_: object) -> None:
        raise Invalid("Its XML declares a document type, which no invoice does.")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = tree.data, refuse
    try:
        parser.Parse(xml.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError):
        return None
    return tree.close()


def _day(written: str | None) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(written or "")
    return None
