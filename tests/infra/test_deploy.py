"""The commands against moto. `sam deploy` makes nothing there, so a stand-in does its part."""

import io
import json
import re
import uuid
import zipfile

import botocore.compat
import pytest

from functions.bucket import MANIFEST_KEY
from infra import sam, smoke
from infra.__main__ import main
from infra.cost import SEARCHES, worst_day
from infra.settings import effective
from tests.asking import compiled
from tests.fixtures.hosts import QuietHandler, serving
from tests.fixtures.reference import ROOT
from wordrack.solver import OPERATIONS, Solver
from wordrack.web.api import respond
from wordrack.web.exchange import HttpRequest

pytestmark = pytest.mark.slow

WORDS = compiled(["country", "tangy", "upper"])
MOTO_MAKES = ("S3::Bucket", "IAM::Role", "Lambda::Function", "Logs::LogGroup", "SNS::Topic")


class Sam:
    """Applies as much of the transformed template as moto can take. `url` plays the API."""

    def __init__(self, aws, template, url):
        self.aws, self.template, self.url = aws, template, url
        self.stack = f"test-{uuid.uuid4().hex[:8]}"
        self.calls, self.index_at_deploy = [], []
        code = io.BytesIO()
        with zipfile.ZipFile(code, "w") as archive:
            archive.writestr("functions/api.py", "")
        aws.client("s3").create_bucket(Bucket="code")
        aws.client("s3").put_object(Bucket="code", Key="bundle.zip", Body=code.getvalue())

    def __call__(self, command, *arguments):
        self.calls.append(command)
        if command != "deploy":
            return
        overrides = arguments[arguments.index("--parameter-overrides") + 1 :]
        self.settings = {name: json.loads(v) for name, v in (x.split("=") for x in overrides)}
        if self.calls.count("deploy") > 1:
            self.index_at_deploy = self.index_keys()
            return
        resources, outputs = self.template["Resources"], self.template["Outputs"]
        urls = ["GatewayUrl"] if self.settings["ApiOnly"] == "true" else ["GatewayUrl", "SiteUrl"]
        made = self.template | {
            "Resources": {n: r for n, r in resources.items() if r["Type"].endswith(MOTO_MAKES)},
            "Outputs": {n: o for n, o in outputs.items() if "Bucket" in n}
            | {name: {"Value": self.url} for name in urls},
        }
        self.aws.client("cloudformation").create_stack(
            StackName=self.stack,
            TemplateBody=json.dumps(made),
            Parameters=[{"ParameterKey": n, "ParameterValue": v} for n, v in self.settings.items()],
            Capabilities=["CAPABILITY_IAM"],
        )

    def output(self, name):
        (stack,) = self.aws.client("cloudformation").describe_stacks(StackName=self.stack)["Stacks"]
        return next(each["OutputValue"] for each in stack["Outputs"] if each["OutputKey"] == name)

    def index_keys(self):
        listing = self.aws.client("s3").list_objects_v2(Bucket=self.output("IndexBucketName"))
        return [each["Key"] for each in listing.get("Contents", [])]


class Api(QuietHandler):
    """Answers from `words`, as a deployment does once they are published."""

    words = WORDS

    def do_GET(self):  # noqa: N802
        self.reply(200)

    def do_POST(self):  # noqa: N802
        body = self.rfile.read(int(self.headers["Content-Length"]))
        response = respond(Solver(source=self.words), HttpRequest("POST", self.path, body=body))
        self.reply(response.status, response.body)


@pytest.fixture
def few_built_in_words(monkeypatch):
    """The `bucket` fixture publishes the real index, which takes seconds."""
    monkeypatch.setattr("infra.publish.BuiltIn", lambda: WORDS)


@pytest.fixture
def api_url():
    with serving(Api) as address:
        yield f"http://{address}/"


@pytest.fixture
def fake_sam(aws, template, api_url, monkeypatch, few_built_in_words):
    stand_in = Sam(aws, template, api_url)
    monkeypatch.setattr(sam, "run", stand_in)
    monkeypatch.setattr(sam, "install", lambda: None)
    monkeypatch.setattr("infra.deploy.prepare", lambda *steps: None)
    return stand_in


def test_deploy_twice_then_destroy(fake_sam, aws, capsys, monkeypatch):
    stack = ["--stack", fake_sam.stack]
    assert main(["deploy", *stack, "--api-only", "--rate", "2.5", "--email", "a@example.org"]) == 0

    def budgets():
        found = aws.client("budgets").describe_budgets(AccountId="123456789012").get("Budgets", [])
        ours = [each for each in found if fake_sam.stack in each["BudgetName"]]
        for each in ours:  # Or else an account that has credits would never be warned.
            assert each["CostTypes"] == {"IncludeCredit": False, "IncludeRefund": False}
        return [float(each["BudgetLimit"]["Amount"]) for each in ours]

    assert budgets() == [10]
    assert f"Worst case: ${worst_day(fake_sam.settings):,.2f} a day" in capsys.readouterr().out
    bucket, s3 = fake_sam.output("IndexBucketName"), aws.client("s3")
    assert s3.get_object(Bucket=bucket, Key=MANIFEST_KEY)["Body"].read() == WORDS.manifest()
    functions = aws.client("lambda").list_functions()["Functions"]
    assert {"INDEX_BUCKET": bucket} in [each["Environment"]["Variables"] for each in functions]

    # As if the stack ran a release with another format: its index stays, and ours comes first.
    s3.delete_object(Bucket=bucket, Key=MANIFEST_KEY)
    s3.put_object(Bucket=bucket, Key="index/format-0/manifest.json", Body=b"{}")
    assert main(["deploy", *stack, "--burst", "9", "--budget", "25"]) == 0
    assert budgets() == [25]
    assert {MANIFEST_KEY, "index/format-0/manifest.json"} <= set(fake_sam.index_at_deploy)
    assert [fake_sam.settings[name] for name in ("ApiOnly", "Rate", "Burst")] == [
        "true",
        "2.5",
        "9",
    ]

    for answer in ("", "yes\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        assert main(["destroy", *stack]) == 2
        assert MANIFEST_KEY in fake_sam.index_keys()
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{fake_sam.stack}\n"))
    assert main(["destroy", *stack]) == 0
    assert bucket not in [each["Name"] for each in s3.list_buckets()["Buckets"]]
    assert budgets() == []
    assert main(["destroy", *stack]) == 0


@pytest.mark.usefixtures("plain_site")  # Or two workers might compress the same files at once.
def test_the_page_is_published_with_its_types_and_lifetimes(fake_sam, aws):
    assert main(["deploy", "--stack", fake_sam.stack]) == 0
    s3, bucket = aws.client("s3"), fake_sam.output("SiteBucketName")
    page = s3.get_object(Bucket=bucket, Key="index.html")
    assert (page["ContentType"], page["CacheControl"]) == ("text/html; charset=utf-8", "no-cache")
    script = re.search(r'src="(.*?)"', page["Body"].read().decode())[1]
    assert "immutable" in s3.head_object(Bucket=bucket, Key=script)["CacheControl"]
    notices = s3.list_objects_v2(Bucket=bucket, Prefix="licences-")["Contents"]
    (key,) = (each["Key"] for each in notices if each["Key"].endswith("/en.txt"))
    english = s3.get_object(Bucket=bucket, Key=key)
    assert english["ContentType"] == "text/plain; charset=utf-8"
    assert b"Princeton University" in english["Body"].read()


def test_boto3_has_what_the_credentials_of_aws_login_need():
    assert botocore.compat.EC is not None


def test_the_smoke_test_notices_wrong_answers(fake_sam, monkeypatch, capsys):
    monkeypatch.setattr(smoke, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Api, "words", compiled(["other"]))
    assert main(["deploy", "--stack", fake_sam.stack, "--api-only"]) == 2
    assert "unlike this checkout" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("unset", "options", "hint"),
    [
        (["AWS_REGION", "AWS_DEFAULT_REGION"], [], "--region"),
        (["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], [], "aws configure"),
        ([], ["--profile", "none"], "could not be found"),
        ([], ["--rate", "lots"], "--rate takes a number"),
        ([], ["--burst", "1.5"], "whole number"),
        ([], ["--email", "nobody"], "--email"),
        ([], ["--stack", "a b"], "--stack"),
    ],
)
def test_mistakes_are_caught_before_any_work(aws, monkeypatch, capsys, unset, options, hint):
    monkeypatch.setattr(sam, "install", lambda: pytest.fail("it went on"))
    for name in unset:
        monkeypatch.delenv(name)
    assert main(["deploy", *options]) == 2
    assert hint in capsys.readouterr().err


def test_a_stack_of_someone_elses_is_left_alone(aws, capsys):
    theirs = {"Resources": {"Data": {"Type": "AWS::S3::Bucket"}}}
    aws.client("cloudformation").create_stack(StackName="theirs", TemplateBody=json.dumps(theirs))
    assert main(["destroy", "--stack", "theirs", "--yes"]) == 2
    assert "did not make" in capsys.readouterr().err


@pytest.mark.usefixtures("few_built_in_words")
def test_publishing_again_sends_only_what_is_lost_or_damaged(aws, empty_bucket, capsys):
    s3, bucket = aws.client("s3"), empty_bucket
    assert main(["publish", "--bucket", bucket]) == 0
    assert "Published the index" in capsys.readouterr().out
    assert main(["publish", "--bucket", bucket]) == 0
    assert "is current" in capsys.readouterr().out
    key = s3.list_objects_v2(Bucket=bucket, Prefix="index/sections/")["Contents"][0]["Key"]
    s3.put_object(Bucket=bucket, Key=key, Body=b"damaged")
    assert main(["publish", "--bucket", bucket]) == 0
    assert "1 new section" in capsys.readouterr().out
    assert s3.get_object(Bucket=bucket, Key=key)["Body"].read() == WORDS.read(key.split("/")[-1])


def test_the_manual_has_the_searches_and_the_worst_day_that_they_make():
    manual, worst = (ROOT / "docs/deploying.md").read_text(), worst_day(effective({}, {}))
    assert f"about ${worst:,.0f}." in manual
    assert [name for name in SEARCHES if f"`{name}`" not in manual] == []


def test_the_worst_day_follows_the_settings():
    quiet = {"Rate": "1", "SearchRate": "0", "MaxConcurrency": "0"}
    # 86,400 times: 2 s of Lambda ($46.07 a million), requests and logs ($2.80), 400 KB ($36).
    assert worst_day(quiet) == pytest.approx(7.33, abs=0.01)
    # Each search and the batch, with six seconds and 1.5 MB.
    routes = 1 + sum("effort" in each.request.params for each in OPERATIONS.values())
    searching = quiet | {"Rate": "0", "SearchRate": "1"}
    assert worst_day(searching) == pytest.approx(23.846 * routes, abs=0.05)
    busy = quiet | {"SearchRate": "5"}
    assert worst_day(quiet) < worst_day(busy | {"MaxConcurrency": "1"}) < worst_day(busy)
