

#include "core/io/export.h"
#include "core/io/png.h"
#include "core/mesh/compile.h"
#include "tests/support.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

TEST(Files, AFailedWriteLeavesTheOldFileAndNoLitter) {
  const Scratch folder;
  folder.write("out.json", "old");
  const auto failHalfway = [](std::ostream& output) {
    output << "half";
    output.setstate(std::ios::badbit);
  };
  EXPECT_THAT(errorOf([&] { writeFile(folder / "out.json", failHalfway); }), HasSubstr("out.json: cannot write"));
  EXPECT_EQ(readFile(folder / "out.json"), "old");
  EXPECT_EQ(folder.fileCount(), 1U);
}

TEST(Files, AWriteFollowsALinkAndKeepsPermissions) {
  const Scratch folder;
  folder.write("real", "old");
  fs::permissions(folder / "real", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real", folder / "link");
  writeText(folder / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(readFile(folder / "real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, FailuresNameThePathAndTheCause) {
  const Scratch folder;
  EXPECT_THAT(errorOf([] { writeText("/dev/full", "x"); }), HasSubstr("/dev/full: cannot write: No space left"));
  EXPECT_THAT(errorOf([&] { writeText(folder / "none/out", "x"); }), HasSubstr("none/out: cannot write: No such file"));
  EXPECT_THAT(errorOf([&] { openDocument(folder / "gone.json"); }), HasSubstr("gone.json: cannot read: No such file"));
  EXPECT_THAT(errorOf([&] { openDocument(folder.path()); }), HasSubstr("a folder"));
}

TEST(Carriers, KeepTheRequestedSettingsAndRefuseDamage) {
  const Scratch folder;
  const Settings requested = settingsWith({"massingPattern=twin-towers", "widthBays=5", "floors=7"});
  exportModel(folder / "b.glb", requested, checkedPlan(requested), {Lod::Block});
  const Image image{2, 2, std::vector<std::uint8_t>(16, 200)};
  writeFile(folder / "b.png", [&](std::ostream& output) { writePng(output, image, {documentText(requested)}); });
  for (const char* name : {"b.glb", "b.png"}) {
    EXPECT_EQ(std::get<Settings>(openDocument(folder / name)), requested) << name;
    folder.write("cut", readFile(folder / name).substr(0, 100));
    EXPECT_THAT(errorOf([&] { openDocument(folder / "cut"); }), HasSubstr("cut short")) << name;
  }
  writeFile(folder / "plain.png", [&](std::ostream& output) { writePng(output, image, {}); });
  EXPECT_THAT(errorOf([&] { openDocument(folder / "plain.png"); }), HasSubstr("carries no building"));
}

}  // namespace
}  // namespace ashlar
