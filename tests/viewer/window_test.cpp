#include "tests/viewer/window.h"

namespace ashlar {
namespace {

TEST_F(Viewer, ADragChangesTheBuildingAKeyAddsALayerAndAScreenshotKeepsBoth) {
  open();
  const int triangles = state()["triangles"];
  const Image before = screenshot("ashlar-001.png");

  moveTo("floors", 0.43);
  send("mousedown 1");
  moveTo("floors", 1.2);
  // The button is still down.
  EXPECT_GT(waitFor("/settings/floors", 30)["triangles"].get<int>(), triangles);
  send("mouseup 1");
  const Image taller = screenshot("ashlar-002.png");
  EXPECT_FALSE(taller.pixels == before.pixels);
  EXPECT_LT(shareOf(taller, palette::kSky), 0.001);

  xdotool("key 1");
  waitFor("/layers/topology", true);
  EXPECT_EQ(click("layer:lit")["layers"]["lit"], false);
  EXPECT_GT(shareOf(screenshot("ashlar-003.png"), palette::kSky), 0.03);
  EXPECT_EQ(std::get<Settings>(openDocument(folder() / "ashlar-003.png")), settingsWith({"floors=30"}));

  send("key ctrl+q");
  moveTo("button:Discard");
  send("mousedown 1");
  xdotool("mouseup 1");
  EXPECT_EQ(waitForExit(), 0);
}

TEST_F(Viewer, AndShotDrawTheSamePixels) {
  open("--layers lit,edges --set floors=9");
  const Image window = screenshot("ashlar-001.png");
  ASSERT_EQ(runProgram(folder(), fmt::format("shot ashlar-001.png --layers lit,edges --size {}x{} -o shot.png",
                                             window.width, window.height))
                .status,
            0);
  EXPECT_TRUE(readImage(folder() / "shot.png").pixels == window.pixels);
}

TEST_F(Viewer, TakesTypedValuesRefusesBadOnesAndResets) {
  open("--layers topology");
  click("field:floors");
  xdotool("type --delay 60 45");
  send("sleep 0.3 key Return");
  EXPECT_EQ(waitFor("/settings/floors", 45)["layers"]["zones"], false);  // typing a 4 is not its shortcut

  click("field:widthBays");
  xdotool("type --delay 60 99");
  send("sleep 0.3 key Return");
  waitUntil([](const json& now) { return !now["notice"].get<std::string>().empty(); });
  EXPECT_THAT(state()["notice"].get<std::string>(), HasSubstr("from 5 to 48"));
  EXPECT_EQ(state()["settings"]["widthBays"], 9);
  EXPECT_EQ(click("reset:floors")["settings"]["floors"], 17);
}

TEST_F(Viewer, ShowsAdjustmentsAndDimsIdleControls) {
  open("--layers topology --set massingPattern=twin-towers");
  EXPECT_EQ(state()["settings"]["widthBays"], 9);
  EXPECT_TRUE(state()["controls"].contains("adjustment:widthBays"));
  EXPECT_EQ(state()["hasEffect"]["secondaryFootprintStyle"], true);
  click("reset:massingPattern");
  EXPECT_FALSE(waitFor("/hasEffect/secondaryFootprintStyle", false)["controls"].contains("adjustment:widthBays"));
}

TEST_F(Viewer, OrbitsPansZoomsAndFrames) {
  open("--layers topology");
  const json framed = state()["camera"];
  moveTo("picture");
  EXPECT_LT(send("click 4")["camera"]["distance"], framed["distance"]);
  const json zoomed = state()["camera"];
  send("mousedown 3");
  send("mousemove_relative 40 0");
  EXPECT_NE(send("mouseup 3")["camera"]["target"], zoomed["target"]);
  xdotool("key f");
  waitFor("/camera", framed);
  send("mousedown 1");
  send("mousemove_relative 100 0");
  EXPECT_NEAR(send("mouseup 1")["camera"]["yaw"].get<double>(), framed["yaw"].get<double>() - 30, 0.01);
  EXPECT_EQ(click("button:top")["camera"]["orthographic"], true);
}

TEST_F(Viewer, ResizesItsPanelsAndBrowsesTheKit) {
  open("--layers topology");
  const double left = state()["controls"]["picture"][0];
  moveTo("splitter:left");
  send("mousedown 1");
  send("mousemove_relative 80 0");
  EXPECT_NEAR(send("mouseup 1")["controls"]["picture"][0].get<double>(), left + 80, 2);
  click("tab:Kit");
  const int triangles = click("module:granite-plinth")["triangles"];
  EXPECT_EQ(state()["module"], "granite-plinth");
  EXPECT_GT(click("module:colossal-column")["triangles"].get<int>(), triangles);
  EXPECT_EQ(click("tab:Settings")["module"], "");
}

TEST_F(Viewer, AtRestIsAsleepAndDrawsNothing) {
  open("--layers topology");
  const auto wakeUps = [&] {
    const std::string status = readFile(fmt::format("/proc/{}/status", process()));
    return status.substr(status.find("voluntary_ctxt_switches"));
  };
  // Events from opening may still be on their way, so look until it has been still once.
  bool isStill = false;
  for (int attempt = 0; attempt < 30 && !isStill; ++attempt) {
    const auto before = std::pair(wakeUps(), readFile(folder() / "state.json"));
    std::this_thread::sleep_for(1s);
    isStill = before == std::pair(wakeUps(), readFile(folder() / "state.json"));
  }
  EXPECT_TRUE(isStill);
}

TEST_F(Viewer, WithoutOpenGl33SaysSo) {
  const Outcome outcome = runProgram(folder(), "", "MESA_GL_VERSION_OVERRIDE=2.1");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("needs OpenGL 3.3"));
}

}  // namespace
}  // namespace ashlar
