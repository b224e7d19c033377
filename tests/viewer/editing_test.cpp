#include "core/io/plan_json.h"
#include "core/io/settings_json.h"
#include "tests/viewer/window.h"
#include "viewer/app/history.h"

namespace ashlar {
namespace {

std::string planOf(const json& settings) { return planText(checkedPlanOf(readDocument(settings.dump()))); }

TEST(History, ADragIsOneStepAndAnEditDropsWhatWasUndone) {
  History history(Settings{});
  history.hold(true);
  for (const int floors : {18, 19, 20}) history.record(Settings{.floors = floors});
  history.hold(false);
  history.record(Settings{.floors = 30});
  EXPECT_EQ(std::get<Settings>(*history.step(-1)).floors, 20);
  EXPECT_EQ(std::get<Settings>(*history.step(-1)).floors, 17);
  EXPECT_EQ(history.step(-1), nullptr);
  history.record(Settings{.floors = 9});
  EXPECT_FALSE(history.canStep(1));
}

TEST_F(Viewer, TakesAnArtistFromAPresetToTheirOwnBuildingAndBack) {
  open("--layers clay");
  std::vector<json> steps{state()["settings"]};
  const auto step = [&](const json& now) {
    EXPECT_NE(now["settings"], steps.back()) << "step " << steps.size();
    steps.push_back(now["settings"]);
  };
  click("button:Presets");
  step(click("tile:l-shape"));
  click("tab:Settings");
  step(drag(within("floors", 0.5), within("floors", 0.1)));

  click("tab:Rules");
  click("button:aprons");
  click("rule:spandrels");
  click("button:Choose a module");
  step(click("tile:blank-bay"));

  click("button:front");
  moveToPixel(within("picture", 0.43, 0.6));
  send("mousedown 1");
  ASSERT_EQ(send("mouseup 1")["provenance"]["Layer"], "infill");
  click("button:column");
  click("button:Swap module");
  step(click("tile:arched-window-bay"));
  EXPECT_GT(steps.back()["overrides"].size(), 1U);

  click("button:Lot");
  step(drag(within("lot", 0.47, 0.85), within("lot", 0.53, 0.91)));
  ASSERT_EQ(steps.back()["footprint"].size(), 3U);
  step(click("party:left"));
  EXPECT_EQ(state()["findings"], 0);

  for (std::size_t i = steps.size() - 1; i-- > 0;) EXPECT_EQ(send("key ctrl+z")["settings"], steps[i]) << i;
  EXPECT_EQ(send("key ctrl+z")["settings"], steps.front());
  EXPECT_EQ(state()["title"], "Untitled");
  for (std::size_t i = 1; i < steps.size(); ++i) EXPECT_EQ(send("key ctrl+y")["settings"], steps[i]) << i;
  EXPECT_EQ(state()["title"], "Untitled *");

  send("key ctrl+s");
  typeAndEnter("my lot");
  waitFor("/title", "my lot.json");
  xdotool("key ctrl+q");
  ASSERT_EQ(waitForExit(), 0);
  open("--layers topology 'my lot.json'");
  EXPECT_TRUE(planOf(state()["settings"]) == planOf(steps.back()));
  EXPECT_TRUE(state()["controls"].contains("lot"));
  EXPECT_EQ(state()["camera"]["orthographic"], true);
  EXPECT_EQ(folder().fileCount(), 3U);  // that file, the state file and the config folder
}

TEST_F(Viewer, OffersTheUnsavedWorkAfterACrashInTheMiddleOfADrag) {
  folder().write("tower.json", R"({"widthBays": 12})");
  open("--layers topology tower.json");
  moveTo("floors", 0.43);
  send("mousedown 1");
  moveTo("floors", 1.2);
  waitFor("/settings/floors", 30);
  killViewer();
  xdotool("mouseup 1");

  open("--layers topology");
  EXPECT_EQ(click("button:Recover")["settings"]["floors"], 30);
  EXPECT_EQ(state()["title"], "tower.json *");
  send("key ctrl+s");
  waitFor("/title", "tower.json");
  EXPECT_EQ(std::get<Settings>(openDocument(folder() / "tower.json")), settingsWith({"widthBays=12", "floors=30"}));
  killViewer();
  open("--layers topology");
  EXPECT_FALSE(state()["controls"].contains("button:Recover"));
}

TEST_F(Viewer, AsksBeforeDiscardingAndABadFileLeavesTheDocumentAlone) {
  folder().write("typo.json", R"({"flors": 9})");
  open("--layers topology");
  const json edited = click("button:Randomize")["settings"];
  send("key ctrl+n");
  EXPECT_EQ(click("button:Cancel")["settings"], edited);
  send("key ctrl+o");
  click("file:typo.json");
  EXPECT_THAT(click("button:Open")["notice"].get<std::string>(), HasSubstr("\"floors\""));
  EXPECT_EQ(state()["settings"], edited);
  send("key ctrl+n");
  EXPECT_EQ(click("button:Discard")["settings"], json(toJson(Settings{})));
}

TEST_F(Viewer, ReloadsAnArchetypeThatIsSavedOutsideAndSurvivesABadEdit) {
  const auto save = [&](std::string_view module) {
    writeText(folder() / "mine.json", fmt::format(R"({{"format": "ashlar-archetype", "name": "mine", "inherits": "base",
      "infill": [{{"name": "all", "when": {{"role": "shaft"}}, "module": "{}"}}]}})",
                                                  module));
  };
  save("window-3m");
  open("--layers topology --archetype mine.json");
  save("window-4m");
  const int triangles = waitFor("/settings/archetypes/mine/infill/0/module", "window-4m")["triangles"];
  save("windwo-4m");
  waitUntil([](const json& now) { return now["notice"].get<std::string>().find("windwo-4m") != std::string::npos; });
  EXPECT_EQ(state()["triangles"], triangles);
}

TEST_F(Viewer, ReloadsItsSettingsFileButNotOverUnsavedWork) {
  folder().write("tower.json", "{}");
  open("--layers topology tower.json");
  writeText(folder() / "tower.json", R"({"floors": 9})");
  EXPECT_EQ(waitFor("/settings/floors", 9)["title"], "tower.json");
  click("reset:floors");
  writeText(folder() / "tower.json", R"({"floors": 10})");
  waitUntil(
      [](const json& now) { return now["notice"].get<std::string>().find("another program") != std::string::npos; });
  EXPECT_EQ(state()["settings"]["floors"], 17);
  EXPECT_EQ(state()["title"], "tower.json *");
  EXPECT_TRUE(send("key ctrl+s")["controls"].contains("file-name"));
  EXPECT_EQ(readFile(folder() / "tower.json"), R"({"floors": 10})");
}

TEST_F(Viewer, ReopeningTheFileJustSavedShowsWhatWasSavedAndItsCommentsAreKept) {
  folder().write("tower.json", R"({"floors": 9 /* as zoned */})");
  open("--layers topology tower.json");
  click("reset:floors");
  send("key ctrl+o");
  click("file:tower.json");
  click("button:Open");
  EXPECT_EQ(click("button:Save")["settings"]["floors"], 17);
  EXPECT_EQ(state()["title"], "tower.json");
  EXPECT_THAT(readFile(folder() / "tower.json"), HasSubstr("/* as zoned */\n  \"floors\": 17"));
}

TEST_F(Viewer, APlanIsNeverSavedOverSettings) {
  writeText(folder() / "plan.json", planText(planWith({})));
  folder().write("rules.json", R"({"format": "ashlar-archetype", "name": "rules", "inherits": "base"})");
  open("--layers topology plan.json");
  send("key ctrl+o");
  click("file:rules.json");
  EXPECT_THAT(click("button:Open")["notice"].get<std::string>(), HasSubstr("shown as it stands"));
  click("button:Randomize");
  send("key ctrl+s");
  typeAndEnter("mine");
  waitFor("/title", "mine.json");
  send("key ctrl+z");
  EXPECT_TRUE(send("key ctrl+s")["controls"].contains("file-name"));
  EXPECT_EQ(formatOfFile(folder() / "mine.json"), kSettingsFormat);
}

TEST_F(Viewer, RecoversWorkWhoseFileHasBeenDamaged) {
  folder().write("tower.json", R"({"floors": 9, "widthBays": 12})");
  open("--layers topology tower.json");
  click("reset:floors");
  killViewer();
  folder().write("tower.json", R"({"floo)");
  open("--layers topology");
  EXPECT_EQ(click("button:Recover")["settings"], json(toJson(Settings{.widthBays = 12})));
}

TEST_F(Viewer, EditingRulesHarmsNoOtherArchetypeAndIsNotReloadedOver) {
  const auto archetype = [&](const std::string& name, std::string_view parent, std::string_view about = "") {
    writeText(folder() / (name + ".json"),
              json{{"format", "ashlar-archetype"}, {"name", name}, {"inherits", parent}, {"about", about}}.dump());
  };
  folder().write("held.json", R"({"archetypes": {"my-board-of-trade-tower": {"inherits": "base"}}})");
  archetype("child", "my-board-of-trade-tower");
  open("--layers topology");
  const auto openFile = [&](const std::string& name) {
    send("key ctrl+o");
    click("file:" + name);
    return click("button:Open");
  };
  click("tab:Rules");
  openFile("held.json");
  click("tab:Rules");
  click("button:zones");
  const json held = click("enable:axis")["settings"]["archetypes"];
  EXPECT_EQ(held["my-board-of-trade-tower"], json({{"inherits", "base"}}));
  EXPECT_TRUE(held.contains("my-board-of-trade-tower-2"));

  EXPECT_EQ(openFile("child.json")["settings"]["buildingArchetype"], "child");
  click("button:aprons");
  const json edited = click("enable:spandrels")["settings"];
  archetype("child", "base", "changed outside");
  waitUntil(
      [](const json& now) { return now["notice"].get<std::string>().find("another program") != std::string::npos; });
  EXPECT_EQ(state()["settings"], edited);
}

TEST_F(Viewer, KeepsLockedSettingsAndComparesWithAPinnedBuilding) {
  open("--layers topology");
  click("tab:Explore");
  click("button:Seeds");
  click("button:Pin as A");
  EXPECT_EQ(click("tile:2")["settings"]["seed"], 2);
  click("tab:Settings");
  click("lock:seed");
  EXPECT_EQ(click("button:Randomize")["settings"]["seed"], 2);
  click("tab:Explore");
  EXPECT_EQ(click("button:Go back to A")["settings"], json(toJson(Settings{})));
}

}  // namespace
}  // namespace ashlar
