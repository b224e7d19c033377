#include <nlohmann/json.hpp>

#include "core/io/command_text.h"
#include "core/io/document.h"
#include "core/io/settings_json.h"
#include "tests/viewer/program.h"

namespace ashlar {
namespace {

using nlohmann::json;

class Commands : public testing::Test {
 protected:
  [[nodiscard]] Outcome run(std::string_view arguments) const { return runProgram(folder_, arguments); }
  [[nodiscard]] const Scratch& folder() const { return folder_; }

  [[nodiscard]] Image shot(std::string_view arguments) const {
    const Outcome outcome = run(fmt::format("shot --size 400x400 -o s.png {}", arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return readImage(folder_ / "s.png");
  }

  void writeBrokenPlan() const {
    json plan = json::parse(run("plan --set floors=8").output);
    plan["placements"].erase(1);
    folder_.write("broken.json", plan.dump());
  }

  void expectBadInput(std::string_view arguments, std::string_view message) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(std::string(message)));
    EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    EXPECT_EQ(outcome.output, "");
  }

 private:
  Scratch folder_;
};

TEST_F(Commands, HelpNamesEveryCommandAndItsOptions) {
  const std::string help = run("--help").output;
  for (const char* name :
       {"plan", "check", "export", "shot", "review", "sweep", "diagnostics", "examples", "settings", "kit", "textures"})
    EXPECT_THAT(help, HasSubstr(fmt::format("\n  {} ", name)));
  EXPECT_THAT(help, HasSubstr("Exit status"));
  EXPECT_THAT(run("shot --help").output,
              AllOf(HasSubstr("topology"), HasSubstr("street"), HasSubstr("twins"), HasSubstr("--set")));
}

TEST_F(Commands, InputsApplyInTheOrderPresetFileSet) {
  folder().write("my settings é.json", R"({"floors": 12, "depthBays": 9})");
  const json settings = json::parse(run("plan --set floors=13 'my settings é.json' --preset twins").output)["settings"];
  EXPECT_EQ(settings["massingPattern"], "twin-towers");
  EXPECT_EQ(settings["depthBays"], 9);
  EXPECT_EQ(settings["floors"], 13);
}

TEST_F(Commands, ABuildingPassesThroughEveryKindOfFile) {
  const std::string settings = "--set footprintStyle=u-shape --set floors=8";
  ASSERT_EQ(run("shot --size 64x64 -o a.png " + settings).status, 0);
  ASSERT_EQ(run("export a.png -o a.glb").status, 0);
  ASSERT_EQ(run("settings a.glb -o a.json").status, 0);
  ASSERT_EQ(run("plan a.json -o plan.json").status, 0);
  ASSERT_EQ(run("shot plan.json --size 64x64 -o plan.png").status, 0);
  EXPECT_TRUE(run("plan plan.png").output == run("plan " + settings).output);
  expectBadInput("check plan.png --set floors=9", "taken as it stands");
}

TEST_F(Commands, AnUnsoundPlanIsInspectedButNotExported) {
  writeBrokenPlan();
  const Outcome check = run("check broken.json");
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.output,
              AllOf(HasSubstr("infill: podium/front/0 has a 3.20 x 0.74 m gap"), HasSubstr("likely cause")));
  EXPECT_EQ(json::parse(run("check broken.json --json").output)["findings"][0]["rule"], "infill");
  EXPECT_THAT(run("check broken.json --mesh").output, HasSubstr("mesh-leak"));
  EXPECT_EQ(run("plan broken.json -o again.json").status, 1);
  EXPECT_THAT(readFile(folder() / "again.json"), HasSubstr(R"("rule":"infill")"));
  EXPECT_EQ(run("shot broken.json --layers findings --size 400x400 -o s.png").status, 1);
  EXPECT_GT(shareOf(readImage(folder() / "s.png"), palette::kVermilion), 0.001);
  folder().write("old.glb", "old");
  EXPECT_EQ(run("export broken.json -o old.glb").status, 1);
  EXPECT_EQ(readFile(folder() / "old.glb"), "old");
}

TEST_F(Commands, BadInputGivesStatusTwoAndOneMessage) {
  folder().write("typo.json", R"({"flors": 9})");
  expectBadInput("check typo.json", "typo.json: \"flors\"");
  expectBadInput("check gone.json", "gone.json: cannot read");
  expectBadInput("check --set floors=999", "--set: floors: 999");
  expectBadInput("check --preset twin", "did you mean \"twins\"");
  expectBadInput("check twins", "did you mean --preset twins");
  expectBadInput("check --set floors 12", "KEY=VALUE");
  expectBadInput("check --archetype federal-fortress", "--set buildingArchetype=");
  expectBadInput("chek", "did you mean \"check\"");
  expectBadInput("export", "--output is required");
  expectBadInput("export -o a.fbx", "end the name with .glb");
  expectBadInput("export -o none/a.glb", "none/a.glb: cannot write");
  expectBadInput("shot -o a.png --layers edge", "did you mean \"edges\"");
  expectBadInput("shot -o a.png --size 800", "WIDTHxHEIGHT");
  expectBadInput("shot -o a.png --orbit 10", "YAW,PITCH");
  expectBadInput("plan >/dev/full", "No space left");
  expectBadInput("", "use `ashlar shot");
  EXPECT_EQ(folder().fileCount(), 1U);
}

TEST_F(Commands, AnInputIsNotReplacedByAnotherKindOfFile) {
  folder().write("s.json", R"({"floors": 9})");
  expectBadInput("plan s.json -o ./s.json", "would replace the input");
  EXPECT_EQ(run("settings s.json --set floors=10 -o s.json").status, 0);
  EXPECT_EQ(json::parse(readFile(folder() / "s.json"))["floors"], 10);
}

TEST_F(Commands, OptionsThatChangeNothingAreNoted) {
  EXPECT_EQ(run("check --set floors=9").errors, "");
  EXPECT_THAT(run("check --set innerCourtWidth=0.5").errors, HasSubstr("innerCourtWidth has no effect"));
  ASSERT_EQ(run("settings -o all.json").status, 0);
  EXPECT_THAT(run("check all.json --preset twins").errors, HasSubstr("--preset has no effect"));
}

TEST_F(Commands, AnOldDriverGetsAClearMessage) {
  const Outcome outcome = runProgram(folder(), "shot -o a.png", "MESA_GL_VERSION_OVERRIDE=2.1 LIBGL_ALWAYS_SOFTWARE=1");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("needs OpenGL 3.3"));
}

TEST_F(Commands, EachLayerPaintsItsColours) {
  EXPECT_LT(shareOf(shot(""), palette::kSky), 0.001);
  EXPECT_GT(shareOf(shot("--layers topology"), palette::kSky), 0.05);
  EXPECT_GT(shareOf(shot("--layers zones"), palette::kOrange), 0.02);
  EXPECT_GT(shareOf(shot("--layers ownership"), palette::kGreen), 0.003);
  EXPECT_LT(shareOf(shot("--layers ownership --hide trim"), palette::kGreen), 0.0005);
  EXPECT_GT(shareOf(shot("--layers materials"), palette::kGreen), 0.004);
  EXPECT_LT(shareOf(shot("--layers materials --hide roof"), palette::kGreen), 0.0005);
}

TEST_F(Commands, BlockersShowFromTheSideThatHidesThem) {
  const double legendAlone = shareOf(shot("--layers edges --view front"), palette::kVermilion);
  EXPECT_GT(
      shareOf(shot("--layers edges --view front --set footprintStyle=t-shape --set depthBays=12"), palette::kVermilion),
      legendAlone + 0.0005);
}

TEST_F(Commands, ATransparentShotHasTheSizeAskedForAndNoBackdrop) {
  const Image image = shot("--transparent --view front");
  EXPECT_EQ(image.width, 400);
  EXPECT_EQ(image.pixels[3], 0);
  EXPECT_EQ(image.pixels[(((250 * 400) + 200) * Image::kChannels) + 3], 255);
}

TEST_F(Commands, ASweepPassesOrGivesAReplayThatFails) {
  EXPECT_THAT(run("sweep --count 200").output, testing::StartsWith("0 of 200 buildings failed"));
  folder().write("it's mine.json", R"({"format": "ashlar-archetype", "name": "mine", "inherits": "base", "courses": [
    {"name": "stub", "y": 1, "module": "belt-course-small", "when": {"side": "front", "crown": false}}]})");
  const Outcome sweep = run(R"(sweep --count 20 --archetype "it's mine.json")");
  EXPECT_EQ(sweep.status, 1);
  const std::string replayed = R"(check --archetype='it'\''s mine.json' --set crown=false)";
  EXPECT_THAT(sweep.output, AllOf(HasSubstr("trim: in "), HasSubstr("  ashlar " + replayed + "\n")));
  EXPECT_EQ(run(replayed).status, 1);
}

TEST_F(Commands, ASweepKeepsTheUsersOwnArchetypeHoweverItIsGiven) {
  folder().write("2024.json", R"({"format": "ashlar-archetype", "name": "2024", "inherits": "base", "courses": [
    {"name": "stub", "y": 1, "module": "belt-course-small", "when": {"side": "front"}}]})");
  EXPECT_THAT(run("sweep --count 20 2024.json").output, HasSubstr("\n20 of 20 buildings failed"));
  EXPECT_EQ(run("check 2024.json --set buildingArchetype=2024").status, 1);
}

TEST_F(Commands, NoOptionIsDroppedInSilence) {
  EXPECT_THAT(run("--set floors=9 settings --json --set widthBays=11").errors,
              HasSubstr("--set comes before the command"));
  EXPECT_THAT(run("shot -o x.png --orbit 10,20,junk").errors, HasSubstr("--orbit"));
}

TEST_F(Commands, APipeIsReadOnce) {
  for (const char* command : {"check", "sweep --count 2"}) {
    const std::string line =
        fmt::format(R"(echo '{{"floors": 9}}' | '{}' {} /dev/stdin --preset twins >out)", ASHLAR_PROGRAM, command);
    EXPECT_EQ(finish(start(folder(), line)), 0) << command;
  }
}

TEST_F(Commands, AVersionOneModelOpensWhole) {
  const auto settingsIn = [&](const char* file) {
    return json::parse(run(fmt::format("settings --json '{}'", sourcePath(file).string())).output);
  };
  EXPECT_EQ(settingsIn("tests/data/model-v1.glb")["inscription"], "Model One");
  EXPECT_EQ(settingsIn("tests/data/model-v1.glb")["partyWalls"], json({"back"}));
}

TEST_F(Commands, AVersionOnePictureOpensWhole) {
  const std::string picture = fmt::format("'{}'", sourcePath("tests/data/picture-v1.png").string());
  const json settings = json::parse(run("settings --json " + picture).output);
  EXPECT_EQ(settings["footprint"].size(), 2U);
  EXPECT_EQ(settings["partyWalls"], json({"left"}));
  EXPECT_EQ(settings["overrides"]["podium-piece-1/front/0/infill/f1/b1"], "window-4m");
  EXPECT_GT(shareOf(shot(picture), palette::kSky), 0.001);  // its layer is topology
}

TEST_F(Commands, ACopiedCommandLineGivesTheSameBuilding) {
  Settings settings = std::get<Settings>(openDocument(sourcePath("tests/data/settings-v1.json")));
  settings.overrides = {{"it's gone", "window-4m"}};
  settings.partyWalls = {Side::Back};
  EXPECT_EQ(run("settings --json" + setOptions(settings)).output, settingsText(settings));
}

TEST_F(Commands, TheKitIsListedAndDrawn) {
  EXPECT_EQ(std::ranges::count(run("kit").output, '\n'), 78);
  ASSERT_EQ(run("kit -o kit.png --size 600x480").status, 0);
  EXPECT_GT(shareOf(readImage(folder() / "kit.png"), palette::kVermilion), 0.001);  // the brick bay
}

}  // namespace
}  // namespace ashlar
