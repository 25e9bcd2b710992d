"""A hiring round that a release stored is scored again, and is as discreet as a new one."""

from datetime import timedelta

import pytest
from sqlalchemy import create_engine, select, text

from postwell.db.recruiting import snapshots
from tests.backends import every_backend
from tests.http import Http, ok
from tests.upgrade import dumps, scene
from tests.upgrade.test_upgrade import recordings

pytestmark = pytest.mark.new_database

# What the recording lacks, as 0.2.0 stored it: a member, and Bo screened, booked, withdrawn and then rated.
MORE = [
    """INSERT INTO recruiting_members (company_id, user_id, created_at)
    SELECT id, 'mia', created_at FROM recruiting_companies""",
    "UPDATE recruiting_applications SET status = 'WITHDRAWN' WHERE id = 2",
    "UPDATE recruiting_interviews SET status = 'CANCELLED', score = NULL WHERE application_id = 2",
    *(
        f"""INSERT INTO recruiting_history (subject, type, stage, created_at)
        SELECT 'application:2', 'recruiting.{change}', {stage}, created_at FROM recruiting_companies"""
        for change, stage in [
            ("application.advanced", "'SCREENING'"),
            ("application.withdrawn", "NULL"),
            ("feedback.created", "NULL"),
        ]
    ),
]


@recordings()
def test_everyone_is_scored_again_and_a_closed_month_stays(recording, postwell_environment, start):
    dumps.restore(postwell_environment, recording)
    rig = start(scene.app(broken=False))
    http, stored = Http(rig), select(snapshots.table).order_by(*snapshots.table.primary_key)
    company, bo, recorded = http.as_("example-ltd", "company"), http.as_("bo", "candidate"), rig.rows(stored)
    lacks_company_scores = recording.name in ("0.1.0", "0.2.0")
    since_recording = rig.now - max(row.computed_at for row in recorded)
    rig.advance(-since_recording)  # in a later month, every score is behind the calendar
    assert len(ok(company.get("/jobs/1/ranking"))["items"]) == (0 if lacks_company_scores else 3)
    assert ok(company.get("/candidates/2/score"))["refreshPending"] == lacks_company_scores
    rig.advance(since_recording)
    assert ok(bo.get("/applications/2/feedback"))["rating"] is None

    scene.advance_past_timers(rig)
    rig.advance(timedelta(days=32))
    rig.settle()
    assert rig.rows(stored.where(snapshots.table.c.period == recorded[0].period)) == recorded
    for client in (company, bo):
        score = ok(client.get("/candidates/2/score"))
        assert (score["ruleVersion"], score["refreshPending"]) == ("default-3", False)
    full = [place["total"] for place in ok(http.as_("root", "admin").get("/ranking"))["items"]]
    own = [(place["rank"], place["total"]) for place in ok(company.get("/jobs/1/ranking"))["items"]]
    assert own == list(zip([1, 2, 3], full, strict=True))  # the only company has all the evidence


@every_backend
def test_members_stay_and_an_ended_application_is_treated_as_a_new_one_would_be(postwell_environment, start):
    dumps.restore(postwell_environment, scene.RELEASES / "0.2.0")
    engine = create_engine(postwell_environment["POSTWELL_DATABASE_URL"])
    with engine.begin() as connection:
        for statement in MORE:
            connection.execute(text(statement))
    engine.dispose()
    rig = start(scene.app(broken=False))
    mia, bo = Http(rig).as_("mia", "company"), Http(rig).as_("bo", "candidate")

    assert [(each["user"], each["joined"]) for each in ok(mia.get("/companies/me/members"))["items"]] == [
        ("mia", True)
    ]
    ok(bo.put("/profile/me", json={"name": "Bo", "email": "moved@example.com"}))
    assert ok(mia.get("/candidates/2"))["email"] == "bo@example.com"
    assert [ok(mia.get(f"/applications/{id}/feedback"))["afterWithdrawal"] for id in (1, 2)] == [False, True]
    rig.settle()
    scores = {each["dimension"]: each["score"] for each in ok(mia.get("/candidates/2/score"))["dimensions"]}
    assert (scores["ABILITY"], scores["FEEDBACK"], scores["PROGRESS"]) == (74, None, 50)

    bo_as_company = Http(rig).as_("bo", "company")
    ok(bo_as_company.post("/companies", json={"name": "Rival", "email": "rival@example.com"}))
    ok(bo_as_company.post("/companies/me/members", json={"user": "mia"}), 201)
