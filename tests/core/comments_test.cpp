#include "core/io/comments.h"

#include "tests/support.h"

namespace ashlar {
namespace {

constexpr std::string_view kFresh = R"({
  "a": 1,
  "b": {
    "c": "a"
  },
  "c": "x \" // y"
}
)";

TEST(Comments, GoAboveTheKeyThatTheyStoodBeforeBesideOrWithin) {
  constexpr std::string_view kOld = R"(// head
{
  // before c
  "c": "\" /* text */ \\", // beside c
  /* before a, with a " and a { */ "a": 2,
  "b": [{"a": 1}, // within b
        2],
  "gone": 1 // beside a lost key
}
/*/ foot */)";
  const std::string kept = withCommentsOf(kOld, kFresh);
  EXPECT_EQ(kept, R"(// head
{
  /* before a, with a " and a { */
  "a": 1,
  // within b
  "b": {
    "c": "a"
  },
  // before c
  // beside c
  "c": "x \" // y"
}
// beside a lost key
/*/ foot */
)");
  EXPECT_EQ(withCommentsOf(kept, kFresh), kept);
}

TEST(Comments, SurviveAByteOrderMarkAndCrLf) {
  EXPECT_EQ(withCommentsOf("\xEF\xBB\xBF// mine\r\n{}\r\n", kFresh), "// mine\n" + std::string(kFresh));
}

TEST(Comments, NoneComeFromDamagedText) {
  for (const std::string_view old : {"", "{ /* open", R"({"open)", "// alone"})
    EXPECT_EQ(withCommentsOf(old, kFresh), kFresh);
}

}  // namespace
}  // namespace ashlar
