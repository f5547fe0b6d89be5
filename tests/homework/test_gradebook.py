"""The exports are imitations, written from each platform's importer or help pages."""

import pytest

from tests.commands import cardmaths, contents
from tests.homework.week import Week

ROSTER = """Name,Student ID,Email
Wei Zhang,00123,wei@example.org
Ada Quill,00456,ada@example.org
Bo Li,00789,bo@example.org
"""
# Each has @1 and @2 where Wei's 2 and Ada's 1 should go. Bo hands nothing in, and Cy has no sheet.
EXPORTS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 10 (7),Week 1 (8),Week 1 Current Score\n"
        ",,,,,,Manual Posting,\n"
        "    Points Possible,,,,,5.00,2.00,(read only)\n"
        '"Quill, Ada",789,00456,aq,A,3.00,@2,\n"Zhang, Wei",9002,00123,wz,A,,@1,=1\n'
        '"Li, Bo",9003,00789,bl,A,,1.00,\n"Day, Cy",123,00999,cd,A,,,\n"Student, Test",9999,,ab12,A,,,\n'
    ),
    "moodle's worksheet": (
        "\ufeffIdentifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (grade),"
        "Feedback comments\r\n"
        'Participant 1,Wei Zhang,Wei@example.org,Submitted,@1,2.00,-,"Good,\r\nmostly"\r\n'
        "Participant 2,Ada Quill,ada@example.org,Submitted,@2,2.00,-,\r\n"
        "Participant 3,Bo Li,bo@example.org,No submission,,2.00,-,\r\nParticipant 4,Cy Day,cy@example.org,,,2.00,-,\r\n"
    ),
    "moodle's gradebook": (
        "First name;Last name;ID number;Email address;Assignment: Week 1 (Real);Assignment: Week 1 (Percentage)\n"
        "Wei;Zhang;123;;@1;-\nAda;Quill;456;;@2;-\nBo;Li;789;;-;-\nCy;Day;999;;-;-\n"
    ),
    "blackboard": (
        '\ufeff"Last Name","First Name","Username","Student ID",'
        '"Week 1 sum [Total Pts: up to 2 Score] |1","Week 1: shuffles [Total Pts: 2 Score] |2"\n'
        '"Zhang","Wei","wz","00123","","@1"\n"Quill","Ada","aq","00456","","@2"\n'
        '"Li","Bo","bl","00789","","Needs Grading"\n"Day","Cy","cd","00999","",""\n'
    ),
}


@pytest.fixture
def marked(tmp_path):
    week = Week(tmp_path).set(ROSTER, "--lessons", "01", "--title", "Week 1")
    week.hand_in(1)
    week.hand_in(2, q1="-5")
    week.mark()
    return week


def filled(week, export, *flags):
    (path := week.root / "export.csv").write_bytes(before := export.replace("@1", "").replace("@2", "").encode())
    cardmaths("mark", week.folder, "--gradebook", path, *flags)
    assert path.read_bytes() == before
    return (week.folder / "gradebook.csv").read_bytes().decode()


@pytest.mark.parametrize("export", EXPORTS.values(), ids=list(EXPORTS))
def test_only_the_settled_totals_change(marked, export):
    for _ in range(2):
        assert filled(marked, export) == export.replace("@1", "2").replace("@2", "1")
    said = [line for line in marked.to_check().splitlines() if line.startswith("Gradebook")]
    assert len(said) == 2 and "not settled: Bo Li (sheet 3)." in said[0] and "Cy" in said[1] and "Test" not in said[1]


@pytest.mark.parametrize("export", EXPORTS.values(), ids=list(EXPORTS))
def test_a_line_of_spaces_is_a_blank_line(marked, export):
    assert filled(marked, f"{export}  \n").splitlines() == [*filled(marked, export).splitlines(), ""]


def test_a_canvas_assignment_with_no_points_is_not_added_again(marked):
    export = EXPORTS["canvas"].replace("2.00", "")
    assert filled(marked, export) == export.replace("@1", "2").replace("@2", "1")


@pytest.mark.parametrize("platform", ["canvas", "moodle's worksheet", "blackboard"])
def test_other_points_are_refused_with_both(marked, platform):
    before = contents(marked.folder)
    with pytest.raises(SystemExit, match=r"out of 10(\.00)?, and this homework is out of 2\."):
        filled(marked, EXPORTS[platform].replace("2.00", "10.00").replace("Pts: 2 ", "Pts: 10 "))
    assert contents(marked.folder) == before


def test_a_column_is_added_where_that_is_allowed(marked):
    lines = filled(marked, EXPORTS["canvas"], "--column", "=New").splitlines()
    assert [line.rpartition(",")[2] for line in lines] == ["'=New", "", "2", "1", "2", "", "", ""]
    assert filled(marked, EXPORTS["blackboard"].replace("Week 1", "Week 11")).splitlines()[1].endswith('"","","2"')
    with pytest.raises(SystemExit, match="Leave out --column"):
        filled(marked, EXPORTS["moodle's worksheet"], "--column", "New")


@pytest.mark.parametrize(
    ("export", "flags", "said"),
    [
        (EXPORTS["canvas"].replace("Week 10", "Week 1"), (), "all fit 'Week 1'"),
        (EXPORTS["canvas"], ("--column", "SIS User ID"), "not one for marks"),
        (EXPORTS["blackboard"].replace("Pts: 2 Score", "Pts: 2 Percentage"), (), "shows a Percentage"),
        (EXPORTS["canvas"] + "a,b\n", (), "has 2 cells"),
        (EXPORTS["canvas"] + '"a', (), "cannot be read"),
        (EXPORTS["canvas"] + "\0", (), "not UTF-8"),
        ("a,b\n1,2\n", (), "not a gradebook"),
        ("", (), "not a gradebook"),
    ],
)
def test_what_is_refused(marked, export, flags, said):
    with pytest.raises(SystemExit, match=said):
        filled(marked, export, *flags)
    assert not (marked.folder / "gradebook.csv").exists()


def test_who_is_left_alone(marked):
    twice = EXPORTS["canvas"].replace("00999", "00123").replace("@2", "EX")
    assert filled(marked, twice) == twice.replace("@1", "")
    assert "ambiguous: Wei Zhang" in marked.to_check() and "excused: Ada Quill" in marked.to_check()
    filled(marked, EXPORTS["canvas"].replace("00123", "00124").replace("@2", "0.00"))
    assert "by their ID: Wei Zhang" in marked.to_check() and "(sheet 2) from 0.00 to 1" in marked.to_check()
    marks = marked.marks()
    marks[1]["q1"], marks[2]["q1"], marks[3]["total"] = "7", "0,5", "0"
    marked.edit(marks.values())
    assert [line.split(",")[-2] for line in filled(marked, EXPORTS["canvas"]).splitlines()[3:6]] == ["1.5", "", "0"]


def test_the_result_is_never_taken_for_the_export(marked, capsys):
    result = filled(marked, EXPORTS["canvas"])
    with pytest.raises(SystemExit, match="where the result goes"):
        cardmaths("mark", marked.folder, "--gradebook", marked.folder / "gradebook.csv")
    marked.mark()
    assert contents(marked.folder)["gradebook.csv"].decode() == result and "earlier run" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("export", "written"),
    [
        (EXPORTS["moodle's gradebook"], "1.5"),
        (EXPORTS["moodle's gradebook"].replace("789;;-", "789;;7.50"), "1.5"),
        (EXPORTS["moodle's gradebook"].replace("789;;-", "789;;7,50"), "1,5"),
        ("Student;ID;Week 1 (8)\nPoints Possible;;2,00\nAda Quill;00456;@2\n", "1,5"),
        ("Student;ID;Week 1 (8)\nPoints Possible;;2.00\nAda Quill;00456;@2\n", "1.5"),
    ],
)
def test_the_decimal_point_is_the_platforms(marked, export, written):
    marked.change({2: {"q1": "0.5"}})
    assert filled(marked, export) == export.replace("@1", "2").replace("@2", written)


@pytest.mark.parametrize("names", [("Wei Zhang", "Ada Quill"), ("Participant", "Participant")])
def test_a_worksheet_with_no_emails_is_matched_by_the_zips_folders(tmp_path, names):
    week = Week(tmp_path).set("Wei Zhang\nAda Quill\nBo Li\n", "--lessons", "01")
    week.hand_in(1, f"{names[0]}_72_assignsubmission_file/a.ipynb")
    week.hand_in(2, f"{names[1]}_71_assignsubmission_file/a.ipynb", q1="-5")
    week.mark()
    export = "Identifier,Grade,Maximum Grade\nParticipant 71,@2,2.00\nParticipant 72,@1,2.00\nParticipant 73,,2.00\n"
    assert filled(week, export) == export.replace("@1", "2").replace("@2", "1")
    assert "no sheet has their ID: Participant 73" in week.to_check()


def test_a_scale_is_refused(marked):
    with pytest.raises(SystemExit, match="graded on a scale"):
        filled(marked, EXPORTS["moodle's worksheet"].replace("Maximum grade", "Scale"))


def test_a_cell_that_the_platform_would_ignore_is_left_and_listed(marked, capsys):
    export = EXPORTS["canvas"].replace("@2", "N/A")
    assert filled(marked, export) == export.replace("@1", "2") and "not assigned this to them: Ada" in marked.to_check()
    marked.change({1: {"total": "3"}}), marked.mark(None), marked.change({1: {"notes": ""}})
    export = EXPORTS["moodle's worksheet"].replace("Status", "Grade can be changed").replace("Submitted,@2", "No,")
    assert filled(marked, export) == export.replace("@1", "") and "has 0 totals" in capsys.readouterr().out
    assert "overridden their grade: Ada" in marked.to_check() and "above the maximum: Wei" in marked.to_check()


def test_ids_that_lead_to_other_names_are_left_until_the_class_is_set_from_the_export(tmp_path):
    week = Week(tmp_path).set(
        "Name,ID\nAnn Lee,1\nBo Lee,2\nCy Day,3\nSam Ng,4\n", "--lessons", "01", "--title", "Week 1"
    )
    for sheet in (1, 3, 4):
        week.hand_in(sheet)
    week.hand_in(2, q1="-5"), week.mark()
    export = 'Student,ID,Week 1 (8)\n"Lee, Ann",3,@1\n"Lee, Bo",1,@2\n"Day, Cy",2,@1\n"Ng, Samuel",4,2\n'
    assert filled(week, export) == export.replace("@1", "").replace("@2", "")
    assert "another name: Ann Lee (sheet 1) is Lee, Bo;" in week.to_check() and "Sam" not in week.to_check()
    assert len(week.set(export).batch.students) == 4
    assert filled(week, export) == export.replace("@1", "2").replace("@2", "1")


def test_ids_that_were_saved_as_decimals(tmp_path):
    week = Week(tmp_path).set("Name,ID\nWei Zhang,123.0\nAda Quill,456.0\n", "--lessons", "01", "--title", "Week 1")
    week.hand_in(1), week.hand_in(2, q1="-5"), week.mark()
    export = 'Student,ID,Week 1 (8)\n"Zhang, Wei",123,@1\n"Quill, Ada",456.0,@2\n'
    assert filled(week, export) == export.replace("@1", "2").replace("@2", "1")
    assert [each.id for each in week.set(export).batch.students] == ["123", "456"]
