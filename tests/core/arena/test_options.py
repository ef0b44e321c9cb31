import pytest

from connect6_core.arena.options import EngineOptions, ProgramOptions, describe, parse_player


def test_our_engine():
    text = "time=0.5, nodes=100,depth=3,clock=60+0.5,threads=2,hash=8,level=7,network=a.net,seed=0"
    assert parse_player(text) == EngineOptions("", 0.5, 100, 3, (60, 0.5), 2, 8, 7, "a.net", 0)
    assert parse_player("default") == parse_player({}) == EngineOptions()
    assert parse_player({"clock": (5, 0)}) == parse_player("clock=5")


def test_an_outside_program():
    text = "cmd=java -Dx=1,,y=2 -jar a,b.jar,dir=peers,init=depth 4,init=vcf,timeout=9"
    assert parse_player(text) == ProgramOptions(
        "java -Dx=1,y=2 -jar a,b.jar", dir="peers", init=("depth 4", "vcf"), timeout=9
    )


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ("default", "Connect6"),
        ("level=3,clock=10+0.1", "Connect6 clock=10+0.1 level=3"),
        ("cmd=/opt/peers/cloudict,init=depth 4", "cloudict, depth 4"),
        ('cmd="my engines/bot" --fast', "bot --fast"),
        ("function=bots/mine.py:choose", "mine.py:choose"),
        ("name=Base,time=1", "Base"),
    ],
)
def test_names(spec, name):
    assert describe(parse_player(spec)) == name


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ("./engine", "key=value"),
        ("time=1,thread=2", "'thread' is not an option"),
        ("cmd=x,time=1", "'time' is not an option of an outside program"),
        ("dir=x", "without cmd="),
        ("function=a.py:b,time=1", "'time' is not an option of a function"),
        ("time=1,time=2", "twice"),
        *((f"time={bad}", "time must be") for bad in ("", "0", "-1", "nan", "inf", "soon")),
        *((f"nodes={bad}", "nodes must be") for bad in ("0", "1.5", "9" * 19, "²")),
        *((f"clock={bad}", "clock must be") for bad in ("0+1", "1+", "1+2+3", "1+inf", "1+-1")),
        ("cmd=", "cmd must be"),
        ("cmd=x,init=a\nb", "one line"),
        ("cmd=x,protocol=uci", "one of cloudict, sau, gtp, botzone, botzone-json"),
    ],
)
def test_bad_players(spec, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_player(spec)
