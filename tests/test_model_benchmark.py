from itertools import cycle

from benchmarks import model


def test_a_model_is_scored_over_its_samples_with_an_interval_over_the_pairs(provider, tmp_path, monkeypatch, capsys):
    cases = tmp_path / "pairs.tsv"
    cases.write_text("first\tsecond\texpected\nI like tea\tI like jam\tboth\nI am 6\tI am 7\treplaces\n")
    answers = cycle([{"verdict": "both"}, {"verdict": "replaces"}, "Hello!", {"verdict": "replaces"}])
    provider.answer = lambda _: next(answers)
    for name, value in provider.as_model().items():
        monkeypatch.setenv(f"HEARTHKEEP_{name.upper()}", value)

    model.main([str(cases), "--samples", "2"])

    assert capsys.readouterr().out.splitlines()[1:] == [
        "  50.0% right (95% interval 9.5% to 90.5%)",
        "  50.0% agree with their pair's commonest verdict",
        "  25.0% would lose a true fact if followed; 25.0% unusable",
    ]
