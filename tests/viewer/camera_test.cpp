#include "tests/support.h"
#include "viewer/scene/labels.h"

namespace ashlar {
namespace {

Scene sceneWith(Assignments assignments) {
  LayerChoice layers;
  layers.shown[ViewLayer::Topology] = layers.shown[ViewLayer::Edges] = true;
  Scene scene;
  scene.showPlan(planWith(assignments), layers);
  return scene;
}

glm::vec2 screenOf(const Camera& camera, glm::vec3 point, float aspect, const Box& bounds) {
  const glm::vec4 clip = camera.clipFromWorld(aspect, bounds) * glm::vec4(point, 1);
  return glm::vec2(clip) / clip.w;
}

TEST(Camera, EveryNamedViewFillsThePictureWithAllOfTheBuilding) {
  const Scene scene = sceneWith({"floors=40", "widthBays=14"});
  for (const NamedView named : kAll<NamedView>) {
    for (const float aspect : {0.4F, 1.8F}) {
      const Camera camera = cameraFor(named, scene.outline, aspect);
      float farthest = 0;
      for (const Box& box : scene.outline) {
        for (const glm::vec3 corner : cornersOf(box)) {
          const glm::vec2 screen = glm::abs(screenOf(camera, corner, aspect, scene.bounds));
          farthest = std::max({farthest, screen.x, screen.y});
        }
      }
      EXPECT_NEAR(farthest, 0.9, 0.06) << nameOf(named);
    }
  }
}

TEST(Camera, TheStreetViewIsAtEyeHeight) {
  EXPECT_NEAR(cameraFor(NamedView::Street, sceneWith({}).outline, 1.5F).eye().y, 1.7, 0.01);
}

TEST(Camera, ZoomKeepsThePointUnderThePointer) {
  const Scene scene = sceneWith({});
  const glm::vec2 pointer(0.1F, -0.4F);
  for (const NamedView named : {NamedView::Iso, NamedView::Front}) {
    Camera camera = cameraFor(named, scene.outline, 1.5F);
    const float before = camera.distance;
    const glm::vec3 point = camera.pointUnder(pointer, 1.5F, scene.solids);
    camera.zoomToward(point, 0.5F);
    EXPECT_LT(camera.distance, 0.6F * before);
    EXPECT_LT(glm::distance(screenOf(camera, point, 1.5F, scene.bounds), pointer), 1e-3F);
  }
}

TEST(Camera, PanFollowsThePointer) {
  Camera camera;
  const glm::vec3 point = camera.target;
  camera.pan({0.3F, -0.2F}, 2);
  EXPECT_LT(glm::distance(screenOf(camera, point, 2, {{{-1, 1}, {-1, 1}}, {0, 1}}), {0.3F, -0.2F}), 1e-4F);
}

TEST(Labels, NeverOverlapEachOtherOrALegend) {
  const Scene scene =
      sceneWith({"massingPattern=twin-towers", "footprintStyle=u-shape", "secondaryFootprintStyle=t-shape"});
  const ScreenBox legend{{0, 0}, {300, 200}};
  for (int turn = 0; turn < 12; ++turn) {
    View view{.camera = {.yaw = 30.0F * static_cast<float>(turn)}, .size = {640, 480}};
    view.camera.frame(scene.outline, view.aspect());
    const auto placed = placeLabels(scene, view, {legend}, [](const DebugLabel&) { return glm::vec2(110, 18); });
    EXPECT_THAT(placed, Not(IsEmpty()));
    for (const PlacedLabel& one : placed) {
      EXPECT_FALSE(one.box.overlaps(legend));
      EXPECT_EQ(std::ranges::count_if(placed, [&](const PlacedLabel& other) { return one.box.overlaps(other.box); }),
                1);
    }
  }
}

TEST(Labels, APointBehindTheMassIsHiddenUnlessItShowsThrough) {
  const Scene scene = sceneWith({});
  View view;
  view.lookFrom(NamedView::Front, scene.outline);
  EXPECT_TRUE(pixelOf({0, 5, 11.2F}, Hidden::Omit, scene, view));
  EXPECT_FALSE(pixelOf({0, 5, -11.2F}, Hidden::Omit, scene, view));
  EXPECT_TRUE(pixelOf({0, 5, -11.2F}, Hidden::Show, scene, view));
}

}  // namespace
}  // namespace ashlar
