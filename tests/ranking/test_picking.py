import json

import pytest

from secondreader.judge.interface import Monitor
from secondreader.ranking.judging import new_ranking
from secondreader.ranking.question import DEFAULT_QUESTION
from secondreader.service.review.raters import new_token
from secondreader.service.upkeep import delete_run
from secondreader.store import picks, rankings
from support.in_process import service
from support.ranked import by_stars, contestants, pick


@pytest.fixture
def client(desk, fake):
    fake.script = by_stars
    desk.add(contestants({"cool": 1, "warm": 2}, cases=12, rolls=2))
    with service(desk) as client:
        yield client


def start(client, **body):
    return client.post("/v1/rankings?wait=true", json={"runs": ["run"], **body}).json()


def result(client, ranking, **query):
    return client.get(f"/v1/rankings/{ranking}", params=query).json()


def test_picks_alone_give_a_ranking_with_no_judge(client, fake):
    found = start(client, no_judge=True)
    assert (found["ranking"], found["best"], found["basis"]) == ([], None, None)
    assert not pick(client, found["id"], 6)["settled"]
    assert "If you must choose now, take warm" in result(client, found["id"])["summary"]
    assert pick(client, found["id"], 1)["settled"]
    found = result(client, found["id"])
    assert (found["headline"], found["basis"], found["sure"], fake.calls) == ("Use warm.", "picks", 0.95, [])


def test_picks_that_agree_confirm_the_judge_and_picks_that_do_not_overturn_it(client):
    ranking = start(client)["id"]
    pick(client, ranking, 10)
    pick(client, ranking, 1, sign=-1, rater="Ann")
    found = result(client, ranking, rater="Ann")
    assert (found["best"], found["ranking"][0]["name"]) == (None, "warm")
    pick(client, ranking, 9, sign=-1, rater="Ann")
    mine, anns = result(client, ranking), result(client, ranking, rater="Ann")
    assert (mine["best"]["preset"], mine["agreement"]["share"], mine["basis"]) == ("warm", 1, "corrected")
    assert (anns["best"]["preset"], anns["agreement"]["share"]) == ("cool", 0)
    assert anns["ranking"][0]["win_rate"] > 0.7
    assert (anns["by_judge"]["best"]["preset"], anns["raters"]) == ("warm", ["me", "Ann"])
    assert "taste alone" not in mine["summary"]
    for words in ("Use cool.", "The judge alone prefers warm", "Pairs that decided it"):
        assert words in client.get("/ranking", params={"id": ranking, "rater": "Ann"}).text


def test_pairs_are_blind_go_round_the_cases_and_come_on_either_side(client):
    ranking, seen = start(client, no_judge=True)["id"], []
    for _ in range(24):
        seen.append(pair := pick(client, ranking, 0))
        assert not any(word in json.dumps(pair) for word in ("cool", "warm", "case-"))
        pick(client, ranking, 1)
    assert len({json.dumps(each["scene"]) for each in seen[:12]}) == 12
    assert 6 <= sum("2 stars" in json.dumps(each["replies"][0]) for each in seen) <= 18
    assert (pick(client, ranking, 0)["ticket"], result(client, ranking)["picks"]) == (None, 24)


def test_a_pick_sent_twice_counts_once_and_only_the_latest_can_be_undone(client):
    ranking = start(client, no_judge=True)["id"]
    first = pick(client, ranking, 0)

    def post(route, **body):
        return client.post(f"/v1/rankings/{ranking}/{route}", json=body)

    second = post("picks", ticket=first["ticket"], pick="second").json()
    assert post("picks", ticket=first["ticket"], pick="second").json() == second
    assert post("picks", ticket=first["ticket"], pick="first").status_code == 409
    assert post("picks", ticket="other", pick="first").status_code == 409
    assert post("picks", ticket=second["ticket"], pick="both").status_code == 422
    third = post("picks", ticket=second["ticket"], pick="tie").json()
    assert post("undo", ticket=first["ticket"]).status_code == 409
    assert post("undo", ticket=second["ticket"]).json() == second
    assert post("undo", ticket=second["ticket"]).status_code == 409
    assert post("picks", ticket=third["ticket"], pick="first").status_code == 409  # it would skip a pair


def test_the_judge_reads_what_was_picked_when_it_is_run_again(client):
    ranking = start(client)["id"]
    pick(client, ranking, 20)
    assert "has not read 4 of the picked pairs" in result(client, ranking)["notes"][0]
    assert start(client)["agreement"]["of"] == 20


def test_picks_go_with_an_export_and_are_deleted_with_their_run(desk, client):
    ranking = start(client, no_judge=True)["id"]
    pick(client, ranking, 7)
    before, exported = result(client, ranking), desk.export()
    delete_run(desk.workspace, "run")
    assert desk.workspace.store.call(picks.on_question, DEFAULT_QUESTION) == []
    assert client.get(f"/v1/rankings/{ranking}").status_code == 404
    for _ in range(2):
        desk.add(exported)
    assert start(client, no_judge=True) == before
    assert desk.export() == exported


def test_picks_outlast_more_rolls(desk, client):
    ranking = start(client, no_judge=True)["id"]
    pick(client, ranking, 7)
    desk.add(contestants({"cool": 1, "warm": 2}, cases=14, rolls=3))
    found = result(client, ranking)
    assert (found["picks"], found["pairs"]) == (7, 42)


def test_a_raters_token_can_pick_under_its_own_name_and_see_no_result(desk):
    desk.add(contestants({"cool": 1, "warm": 2}))
    with service(desk, token="secret") as client:
        ranking = start(client, no_judge=True)["id"]
        client.headers["Authorization"] = f"Bearer {new_token(desk.workspace, 'Ann')}"
        pick(client, ranking, 2, rater="me")
        assert client.get(f"/v1/rankings/{ranking}").status_code == 403
        client.headers["Authorization"] = "Bearer secret"
        assert result(client, ranking)["raters"] == ["Ann"]


def test_a_ranking_that_was_accepted_resumes_when_the_service_restarts(desk, fake):
    fake.script, store = by_stars, desk.workspace.store
    desk.add(contestants({"cool": 1, "warm": 2}))
    job = new_ranking(store, ["run"], None, desk.workspace.judge("openai:fake", Monitor()), "service")
    store.call(rankings.start, job)
    with service(desk) as client:
        assert start(client)["best"]["preset"] == "warm"
    assert len(fake.calls) == 16


def test_users_text_stays_text_on_the_pages(desk, client):
    desk.add(contestants({"<i>a": 1, "<i>b": 2}), "<i>run")
    ranking = start(client, runs="<i>run", question="'<i>?")["id"]
    for page in (client.get("/rank"), client.get(f"/ranking?id={ranking}")):
        assert "&lt;i&gt;" in page.text and "<i>" not in page.text
    assert client.get("/ranking?id=none").status_code == 404


def test_a_prompt_that_only_some_contestants_had_is_hidden_even_between_those(desk):
    items = contestants({"terse+cool": 1, "terse+warm": 2, "lush+cool": 3}, cases=1)
    for item in items:
        prompt = item["preset"].partition("+")[0]
        item["messages"][:0] = [
            {"role": "system", "content": text} for text in ("It rains.", f"Be {prompt}.")
        ]
        item |= {"authors_note": f"Stay {prompt}.", "facts": ["It is late.", f"It is {prompt}."]}
    desk.add(items)
    with service(desk) as client:
        ranking = start(client, no_judge=True)["id"]
        for _ in range(3):
            shown = json.dumps(pick(client, ranking, 0))
            assert "It rains." in shown and "It is late." in shown
            assert "terse" not in shown and "lush" not in shown
            pick(client, ranking, 1)


def test_a_result_that_is_too_close_says_how_surely_the_leader_beats_each_rival(desk, fake):
    fake.script = by_stars
    stars = {
        "warm": 5,
        "near": lambda case: 4 + 2 * (case < 5),
        "poor": 1,
        "fair": lambda case: 6 * (case < 2),
    }
    desk.add(contestants(stars, cases=12))
    with service(desk) as client:
        assert start(client)["summary"].startswith(
            "If you must choose now, take warm, going by the judge. It is proved to beat poor. It is 64% sure"
            " that it beats fair, and a proof takes 95%. Its lead over near may well be luck."
        )


def test_a_first_pick_that_agrees_does_not_make_the_judges_proof_too_close_to_call(client):
    pick(client, ranking := start(client)["id"], 1)
    found = result(client, ranking)
    assert found["headline"] == "The judge prefers warm, but that is not confirmed by your 1 pick."
    assert (found["best"], found["by_judge"]["best"]["preset"]) == (None, "warm")


def test_a_rater_is_not_sent_to_pick_between_copies(desk):
    desk.add([item | {"output": "The same."} for item in contestants({"cool": 1, "warm": 2})])
    with service(desk) as client:
        assert start(client, no_judge=True)["headline"] == "There is no pair to pick from."
