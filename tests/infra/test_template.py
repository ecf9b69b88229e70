"""What moto can't create is asserted on the transformed JSON."""

import re
import subprocess

import pytest

from functions.bucket import MANIFEST_KEY, SECTION_PREFIX
from infra import sam
from tests.fixtures.hosts import TIMEOUT_SECONDS
from tests.fixtures.reference import ROOT
from wordrack.solver import OPERATIONS, Solver
from wordrack.web.api import respond
from wordrack.web.exchange import HttpRequest
from wordrack.web.policy import SECURITY_HEADERS

pytestmark = pytest.mark.slow


def of_type(template, kind):
    return [each for each in template["Resources"].values() if each["Type"] == f"AWS::{kind}"]


def only(template, kind):
    (resource,) = of_type(template, kind)
    return resource["Properties"]


def test_sam_validates_it(aws, capfd):
    """Its --lint would only run cfn-lint, as the next test does."""
    sam.run("validate")
    assert "is a valid SAM Template" in capfd.readouterr().out


def test_it_lints_for_every_commercial_region(aws):
    listing = "from cfnlint.helpers import REGIONS; print(*REGIONS)"
    known = subprocess.check_output([sam.HOME / "bin/python", "-c", listing], text=True).split()
    regions = [each for each in known if not re.search("^cn-|^eusc-|-gov-|-iso", each)]
    assert "eu-north-1" in regions
    command = [sam.HOME / "bin/cfn-lint", ROOT / "template.yaml", "--regions", *regions]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_every_operation_with_effort_has_a_tighter_throttle(template):
    costly = {f"/v1/{name}" for name, op in OPERATIONS.items() if "effort" in op.request.params}
    routes = only(template, "ApiGatewayV2::Api")["Body"]["paths"]
    assert costly | {"/v1/batch"} <= set(routes)
    assert all(list(methods) == ["x-amazon-apigateway-any-method"] for methods in routes.values())

    stage = only(template, "ApiGatewayV2::Stage")
    assert stage["StageName"] == "$default"
    assert set(stage["RouteSettings"]) == {f"ANY {path}" for path in routes if path != "$default"}
    for limit in ("ThrottlingRateLimit", "ThrottlingBurstLimit"):
        usual = template["Parameters"][stage["DefaultRouteSettings"][limit]["Ref"]]["Default"]
        for route in stage["RouteSettings"].values():
            assert 0 < template["Parameters"][route[limit]["Ref"]]["Default"] < usual <= 50


def test_the_function(template):
    function = only(template, "Lambda::Function")
    assert (function["Runtime"], function["Architectures"]) == ("python3.13", ["arm64"])
    assert (function["MemorySize"], function["Timeout"]) == (1769, TIMEOUT_SECONDS)
    assert function["ReservedConcurrentExecutions"]["Fn::If"][2] == {"Ref": "AWS::NoValue"}
    assert template["Parameters"]["MaxConcurrency"]["Default"] == 0
    logs = template["Resources"][function["LoggingConfig"]["LogGroup"]["Ref"]]
    assert logs["Properties"]["RetentionInDays"] <= 30


def test_the_role_can_only_read_the_index_and_log(template):
    role = only(template, "IAM::Role")
    assert "ManagedPolicyArns" not in role
    (policy,) = role["Policies"]
    assert [(s["Action"], s["Resource"]) for s in policy["PolicyDocument"]["Statement"]] == [
        ("s3:GetObject", {"Fn::Sub": "${IndexBucket.Arn}/index/*"}),
        ("s3:ListBucket", {"Fn::GetAtt": ["IndexBucket", "Arn"]}),
        (["logs:CreateLogStream", "logs:PutLogEvents"], {"Fn::GetAtt": ["ApiLogs", "Arn"]}),
    ]
    assert all(key.startswith("index/") for key in (MANIFEST_KEY, SECTION_PREFIX))


def test_buckets_are_private_and_encrypted(template):
    buckets = [each["Properties"] for each in of_type(template, "S3::Bucket")]
    assert len(buckets) == 2
    for bucket in buckets:
        assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
        assert bucket["BucketEncryption"]["ServerSideEncryptionConfiguration"]
    for policy in of_type(template, "S3::BucketPolicy"):
        for rule in policy["Properties"]["PolicyDocument"]["Statement"]:
            assert rule["Effect"] == "Deny" or "aws:SourceArn" in rule["Condition"]["StringEquals"]


def test_cloudfront_caches_the_api_by_query_and_only_when_told(template):
    (api,) = only(template, "CloudFront::Distribution")["DistributionConfig"]["CacheBehaviors"]
    assert (api["PathPattern"], "POST" in api["AllowedMethods"]) == ("/v1/*", True)
    policy = template["Resources"][api["CachePolicyId"]["Ref"]]["Properties"]["CachePolicyConfig"]
    assert (policy["MinTTL"], policy["DefaultTTL"]) == (0, 0)
    key = policy["ParametersInCacheKeyAndForwardedToOrigin"]
    assert key["QueryStringsConfig"] == {"QueryStringBehavior": "all"}
    errors = only(template, "CloudFront::Distribution")["DistributionConfig"][
        "CustomErrorResponses"
    ]
    assert {each["ErrorCode"] for each in errors if not each["ErrorCachingMinTTL"]} >= {500, 503}
    resources = template["Resources"].values()
    assert {r.get("Condition") for r in resources if "CloudFront" in r["Type"]} == {"HasSite"}


def test_alarms_reach_the_address(template):
    subscription = only(template, "SNS::Subscription")
    assert subscription["Endpoint"] == {"Ref": "Email"}
    actions = [
        each["Properties"]["AlarmActions"] for each in of_type(template, "CloudWatch::Alarm")
    ]
    assert actions == [[subscription["TopicArn"]]] * 3


def headers_policy(template, behaviour):
    resource = template["Resources"][behaviour["ResponseHeadersPolicyId"]["Ref"]]
    return resource["Properties"]["ResponseHeadersPolicyConfig"]


def test_any_site_may_read_the_gateways_errors_whatever_headers_it_sent(template):
    (api,) = only(template, "CloudFront::Distribution")["DistributionConfig"]["CacheBehaviors"]
    cors = headers_policy(template, api)["CorsConfig"]
    assert (
        cors["AccessControlAllowOrigins"] == cors["AccessControlAllowHeaders"] == {"Items": ["*"]}
    )
    assert cors["AccessControlAllowCredentials"] is False  # CloudFront refuses * with them.
    preflight = respond(Solver(), HttpRequest("OPTIONS", "/v1/check")).headers
    for ours, theirs in [("Allow-Methods", "AllowMethods"), ("Expose-Headers", "ExposeHeaders")]:
        items = cors[f"AccessControl{theirs}"]["Items"]
        assert ", ".join(items) == preflight[f"Access-Control-{ours}"]


def test_cloudfront_sends_the_local_servers_security_headers(template):
    site = only(template, "CloudFront::Distribution")["DistributionConfig"]["DefaultCacheBehavior"]
    policy = headers_policy(template, site)
    usual = policy["SecurityHeadersConfig"]
    sent = {each["Header"]: each["Value"] for each in policy["CustomHeadersConfig"]["Items"]} | {
        "Content-Security-Policy": usual["ContentSecurityPolicy"]["ContentSecurityPolicy"],
        "Referrer-Policy": usual["ReferrerPolicy"]["ReferrerPolicy"],
        "X-Content-Type-Options": usual["ContentTypeOptions"] and "nosniff",
        "X-Frame-Options": usual["FrameOptions"]["FrameOption"],
    }
    assert sent == SECURITY_HEADERS
