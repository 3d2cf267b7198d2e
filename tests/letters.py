"""Messages and PDFs, made up for tests."""

import zlib
from email.message import EmailMessage

WATER = "City Water <billing@citywater.example>"
IBAN = "DE89370400440532013000"
INVOICE = f"""<?xml version="1.0" encoding="UTF-8"?>
<rsm:CrossIndustryInvoice xmlns:rsm="urn:rsm" xmlns:ram="urn:ram" xmlns:udt="urn:udt">
<ram:SellerTradeParty><ram:Name>Stadtwerke Köln</ram:Name></ram:SellerTradeParty>
<ram:InvoiceCurrencyCode>EUR</ram:InvoiceCurrencyCode>
<ram:PayerPartyDebtorFinancialAccount><ram:IBANID>DE02120300000000202051</ram:IBANID></ram:PayerPartyDebtorFinancialAccount>
<ram:PayeePartyCreditorFinancialAccount><ram:IBANID>{IBAN}</ram:IBANID></ram:PayeePartyCreditorFinancialAccount>
<ram:DueDateDateTime><udt:DateTimeString format="102">20260401</udt:DateTimeString></ram:DueDateDateTime>
<ram:GrandTotalAmount>120.00</ram:GrandTotalAmount><ram:DuePayableAmount>70.50</ram:DuePayableAmount>
</rsm:CrossIndustryInvoice>""".encode()


def message(text, sender=WATER, subject="Your bill", html=None, files=()):
    """A file is its name and its bytes, or a message."""
    mail = EmailMessage()
    mail["From"], mail["Subject"], mail["Date"] = sender, subject, "Mon, 02 Mar 2026 09:00:00 +0000"
    if text is None:
        mail.set_content(html, "html")
    else:
        mail.set_content(text)
        if html:
            mail.add_alternative(html, "html")
    for file in files:
        if isinstance(file, EmailMessage):
            mail.add_attachment(file)
        else:
            mail.add_attachment(file[1], "application", "octet-stream", filename=file[0])
    return mail


def eml(*arguments, **more):
    return message(*arguments, **more).as_bytes()


def mbox(*messages):
    return b"".join(b"From someone@example.org Mon Mar  2 09:00:00 2026\n" + each + b"\n" for each in messages)


def nested(depth):
    openings = (b'Content-Type: multipart/mixed; boundary="b%d"\n\n--b%d\n' % (n, n) for n in range(depth))
    return b"From: deep@example.org\n" + b"".join(openings) + b"\nHello\n"


def pdf(*lines, drawing=None, pages=1, notes=b"", invoice=None):
    """`drawing` takes the place of the lines, as a page's own instructions."""
    shown = b" ".join(b"(%s) '" % line.encode("cp1252") for line in lines)
    attached = b"/Names <</EmbeddedFiles <</Names [(factur-x.xml) <</F (factur-x.xml) /EF <</F 4 0 R>>>>]>>>>"
    font = b"<</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>>>>>"
    objects = [
        b"<</Type /Catalog /Pages 2 0 R %s>>" % (attached if invoice else b""),
        b"<</Type /Pages /Count %d /Kids [%s]>>" % (pages, b" ".join(b"%d 0 R" % (5 + n) for n in range(pages))),
        _stream(drawing or b"BT /F 12 Tf 14 TL 50 750 Td %s ET" % shown),
        _stream(invoice or b""),
        *[
            b"<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 3 0 R /Resources %s /Annots [%s]>>"
            % (font, notes)
        ]
        * pages,
    ]
    file, index = b"%PDF-1.7\n", b"0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, each)
    size = len(objects) + 1
    return file + b"xref\n0 %d\n%strailer <</Size %d /Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (
        size,
        index,
        size,
        len(file),
    )


def _stream(data):
    packed = zlib.compress(data, 1)
    return b"<</Length %d /Filter /FlateDecode>>\nstream\n%s\nendstream" % (len(packed), packed)
