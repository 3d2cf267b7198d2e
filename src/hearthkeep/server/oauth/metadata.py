"""The two documents from which a client learns how to sign in here."""

from mcp.shared.auth import OAuthMetadata, ProtectedResourceMetadata

from hearthkeep.features.linking import protocol
from hearthkeep.features.linking.documents import document_hosts
from hearthkeep.server.oauth.enquiry import Enquiry
from hearthkeep.server.oauth.tokens import GRANT_TYPES

AUTHENTICATION_METHODS = ("client_secret_basic", "client_secret_post", "none")


def resource_metadata(enquiry: Enquiry) -> ProtectedResourceMetadata:
    return ProtectedResourceMetadata(
        resource=enquiry.issuer.resource,
        resource_name="Hearthkeep",
        authorization_servers=[enquiry.issuer.url],
        scopes_supported=protocol.MEMBER_SCOPES,
    )


def server_metadata(enquiry: Enquiry) -> OAuthMetadata:
    site = enquiry.issuer.url
    return OAuthMetadata(
        issuer=site,
        authorization_endpoint=site + protocol.AUTHORIZE,
        token_endpoint=site + protocol.TOKEN,
        registration_endpoint=site + protocol.REGISTER,
        revocation_endpoint=site + protocol.REVOKE,
        scopes_supported=[protocol.DISCOVERY_SCOPE, *protocol.MEMBER_SCOPES],
        response_modes_supported=["query"],
        grant_types_supported=list(GRANT_TYPES),
        code_challenge_methods_supported=["S256"],
        token_endpoint_auth_methods_supported=AUTHENTICATION_METHODS,
        revocation_endpoint_auth_methods_supported=AUTHENTICATION_METHODS,
        authorization_response_iss_parameter_supported=True,
        client_id_metadata_document_supported=bool(document_hosts(enquiry.home.settings)) or None,
    )
