#include "core/io/document.h"
#include "core/io/settings_json.h"
#include "core/settings/normalize.h"
#include "core/settings/reference.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Settings read(std::string_view text) { return std::get<Settings>(readDocument(text)); }
std::string readError(std::string_view text) {
  return errorOf([&] { read(text); });
}

TEST(Settings, AnEmptyObjectGivesTheDefaults) { EXPECT_EQ(read("{}"), Settings{}); }

TEST(Settings, EveryValueSurvivesSavingAndReading) {
  for (int i = 0; i < 50; ++i) {
    const Settings settings = randomSettings(i, SampleRange::Legal);
    EXPECT_EQ(read(settingsText(settings)), settings) << replay(settings);
  }
}

TEST(Settings, EachRowHasItsOwnMember) {
  for (const SettingRow& row : settingRows()) {
    Settings settings;
    const auto values = representativeValues(row, settings);
    assign(settings, row, values[values[0] == row.field.get(settings) ? 1 : 0]);
    EXPECT_THAT(changedAssignments(settings), ElementsAre(testing::StartsWith(std::string(row.key) + "=")));
  }
}

TEST(Settings, FilesAsPeopleSaveThemReadTheSame) {
  EXPECT_EQ(read("\xEF\xBB\xBF// mine\r\n{\r\n \"floors\": 12.0, /* tall */ \"debugMode\": \"beauty\"\r\n}\r\n"),
            settingsWith({"floors=12"}));
}

TEST(Settings, AnInscriptionIsAnyTextThatCanBeCarved) {
  EXPECT_EQ(settingsWith({"inscription=1911"}).inscription, "1911");
  EXPECT_EQ(read(R"({"inscription": "O'Hara & Co."})").inscription, "O'Hara & Co.");
  EXPECT_EQ(sampleSettings({.inscription = "Mine"}, settingRows(), Hash(), SampleRange::Usual).inscription, "Mine");
  EXPECT_THROW(settingsWith({"inscription=Crédit"}), InputError);
  EXPECT_THROW(settingsWith({"inscription=" + std::string(33, 'A')}), InputError);
}

TEST(Settings, StructuredKeysAreKept) {
  const Settings settings = read(R"({"overrides": {"a/b": "window-4m"}, "partyWalls": ["left"],
                                     "footprint": [{"x": 1.6, "z": 0, "width": 16, "depth": 12.8}]})");
  EXPECT_THAT(settings.partyWalls, ElementsAre(Side::Left));
  EXPECT_THAT(settings.footprint, ElementsAre(Rect{{-6.4, 9.6}, {-6.4, 6.4}}));
  EXPECT_EQ(read(settingsText(settings)), settings);
}

TEST(Settings, ErrorsNameTheKeyAndTheMend) {
  EXPECT_THAT(readError(R"({"flors": 9})"), AllOf(HasSubstr("\"flors\""), HasSubstr("\"floors\"")));
  EXPECT_THAT(readError(R"({"floors": 161})"),
              HasSubstr("floors: 161 is not allowed; use a whole number from 4 to 160"));
  EXPECT_THAT(readError(R"({"floors": 9.5})"), HasSubstr("whole number"));
  EXPECT_THAT(readError(R"({"floors": "9"})"), HasSubstr("the text \"9\""));
  EXPECT_THAT(readError(R"({"floors": [9]})"), HasSubstr("floors: needs one plain value"));
  EXPECT_THAT(readError(R"({"crown": 1})"), HasSubstr("true or false"));
  EXPECT_THAT(readError(R"({"centralAxisBays": 2})"), HasSubstr("in steps of 2"));
  EXPECT_THAT(readError(R"({"roofStyle": "flat-terace"})"), HasSubstr("did you mean \"flat-terrace\""));
  EXPECT_THAT(readError(R"({"partyWalls": ["front"]})"), HasSubstr("partyWalls[0]"));
  EXPECT_THAT(readError(R"({"version": 2})"), HasSubstr("update Ashlar"));
}

TEST(Settings, BrokenJsonIsRefusedWithItsCause) {
  EXPECT_THAT(readError("{\"floors\": 9,\n\"floors\": 10}"), HasSubstr("\"floors\" appears twice"));
  EXPECT_THAT(readError("{\n\"floors\": 9,\n}"), HasSubstr("line 3"));
  EXPECT_THAT(readError(R"({"towerScale": 1e999})"), HasSubstr("overflow"));
  EXPECT_THAT(readError(" \n"), HasSubstr("empty"));
  EXPECT_THAT(readError("[]"), HasSubstr("an object"));
  EXPECT_THAT(readError(std::string("\xFF\xFE{\0}\0", 6)), HasSubstr("UTF-8"));
  EXPECT_THAT(readError(std::string(100'000, '[')), HasSubstr("nested"));
}

TEST(Settings, AssignmentsTakeTypedAndQuotedValues) {
  EXPECT_EQ(settingsWith({"variant=\"corner-hq\"", " floors = 20.0 ", "crown=false", "seed=4294967295"}),
            (Settings{.seed = 4294967295, .variant = MassVariant::CornerHq, .floors = 20, .crown = false}));
  EXPECT_THAT(errorOf([] { settingsWith({"floors"}); }), HasSubstr("KEY=VALUE"));
  EXPECT_THAT(errorOf([] { settingsWith({"towerScale=nan"}); }), HasSubstr("from 0.62 to 1"));
  EXPECT_THAT(errorOf([] { settingsWith({"towerScale=0,8"}); }), HasSubstr("the text \"0,8\""));
}

TEST(Settings, TheLibraryRefusesAMemberOutOfRange) {
  EXPECT_THAT(errorOf([] { generatePlan({.widthBays = 2}); }), HasSubstr("widthBays"));
}

TEST(Normalize, ReportsEachAdjustment) {
  const auto adjustments = [](Assignments assignments) { return planWith(assignments).adjustments; };
  const auto is = [](const char* key, const SettingValue& requested, const SettingValue& used) {
    return testing::FieldsAre(key, requested, used, Not(IsEmpty()));
  };
  EXPECT_THAT(adjustments({}), IsEmpty());
  EXPECT_THAT(adjustments({"massingPattern=twin-towers"}), ElementsAre(is("widthBays", 9.0, 11.0)));
  EXPECT_THAT(adjustments({"footprintStyle=high-rise-block", "depthBays=4"}), ElementsAre(is("depthBays", 4.0, 5.0)));
  EXPECT_THAT(adjustments({"floors=4"}), ElementsAre(is("setbackFloors", 2.0, 1.0), is("podiumFloors", 3.0, 2.0)));
  EXPECT_THAT(adjustments({"footprintStyle=courtyard-block", "depthBays=5"}),
              ElementsAre(is("footprintStyle", "courtyard-block", "rectangle")));
  EXPECT_THAT(adjustments({"massingPattern=outer-ring", "depthBays=5"}),
              ElementsAre(is("massingPattern", "outer-ring", "single-tower")));
}

TEST(Normalize, APlansOwnSettingsGiveThatPlan) {
  for (int i = 0; i < 100; ++i) {
    const Plan plan = generatePlan(randomSettings(i));
    EXPECT_EQ(generatePlan(plan.settings).placements, plan.placements) << replay(randomSettings(i));
  }
}

TEST(Presets, AreSoundAndNeedNoAdjustment) {
  for (const std::string_view name : presetNames()) {
    Settings settings;
    applyPreset(name, settings);
    const Plan plan = checkedPlan(settings);
    EXPECT_THAT(messagesOf(plan.findings), IsEmpty()) << name;
    EXPECT_EQ(plan.settings, settings) << name;
  }
}

TEST(Docs, TheSettingsPageIsCurrent) {
  EXPECT_THAT(readFile(sourcePath("docs/settings.md")), HasSubstr(settingsReference()));
}

}  // namespace
}  // namespace ashlar
