#include "tests/viewer/window.h"
#include "viewer/render/pacer.h"

namespace ashlar {
namespace {

TEST(Pacer, GivesUpDetailOnlyWhileFramesAreSlow) {
  const auto settle = [](Pacer& pacer, double millisecondsAtFullDetail) {
    for (int frame = 0; frame < 20; ++frame)
      pacer.note(Milliseconds(millisecondsAtFullDetail / std::pow(4, ordinal(pacer.economy().lod))),
                 millisecondsAtFullDetail);
    return pacer.economy();
  };
  Pacer pacer;
  EXPECT_FALSE(settle(pacer, 3).isDraft);
  EXPECT_EQ(settle(pacer, 60).lod, Lod::Reduced);
  EXPECT_EQ(settle(pacer, 200).lod, Lod::Coarse);
  EXPECT_FALSE(settle(pacer, 3).isDraft);
}

TEST_F(Viewer, WeatheringRebuildsNothingAndAFieldIsReadUnderThePointer) {
  open("--layers field:exposure --set floors=9");
  const json edition = state()["geometryEdition"];
  click("search");
  send("type soot");
  EXPECT_LT(drag(within("sootDarkening", 0.7), within("sootDarkening", 0.1))["settings"]["sootDarkening"], 0.2);
  EXPECT_EQ(state()["geometryEdition"], edition);
  EXPECT_THAT(moveToPixel(within("picture", 0.5, 0.25))["probed"].get<double>(),
              AllOf(testing::Gt(0.5), testing::Le(1)));
}

TEST_F(Viewer, OpensAPictureAsItWasTakenAndExportsFromTheMenu) {
  ASSERT_EQ(runProgram(folder(), "shot -o a.png --size 64x64 --layers zones --orbit 70,30 --set floors=6").status, 0);
  open("--layers topology");
  send("key ctrl+o");
  typeAndEnter("a.png");
  EXPECT_EQ(state()["camera"]["yaw"], 70);
  EXPECT_EQ(state()["layers"]["zones"], true);
  EXPECT_EQ(state()["layers"]["topology"], false);

  click("menu:File");
  click("menu:Export a model...");
  click("Layout");
  click("choice:shared");
  EXPECT_THAT(click("button:Save")["notice"].get<std::string>(), testing::EndsWith("building.glb"));
  ASSERT_EQ(runProgram(folder(), "export a.png --layout shared -o b.glb").status, 0);
  EXPECT_TRUE(readFile(folder() / "building.glb") == readFile(folder() / "b.glb"));
}

TEST_F(Viewer, KeepsANamedCameraForShot) {
  open("--layers topology");
  drag(within("picture", 0.5), within("picture", 0.7));
  moveTo("layer:lit");
  send("click --repeat 20 --delay 20 5");
  click("camera-name");
  typeAndEnter("corner");
  const Image window = screenshot("ashlar-001.png");
  const std::string arguments =
      fmt::format("shot --view corner --layers topology --size {}x{} -o s.png", window.width, window.height);
  ASSERT_EQ(runProgram(folder(), arguments, "XDG_CONFIG_HOME=\"$PWD/config\"").status, 0);
  EXPECT_TRUE(readImage(folder() / "s.png").pixels == window.pixels);
}

}  // namespace
}  // namespace ashlar
