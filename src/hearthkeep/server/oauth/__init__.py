"""The OAuth endpoints that programs call. The one that people see is a page of the linking feature.

They speak in the SDK's models, but do not use its handlers. Those read the wall clock, compare secrets in
plain text, and cannot check a code and spend it in one transaction.
"""
