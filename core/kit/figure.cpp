#include "core/kit/figure.h"

#include "core/kit/shapes.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 kShoulder{0.1F, 0.8F, 0};

/// A body is flatter from front to back than a lathe makes it.
template <class Draw>
void flattened(MeshWriter& out, float share, const Draw& draw) {
  out.within({{1, 0, 0, 0, 1, 0, 0, 0, share}}, draw);
}

void torsoAndHead(MeshWriter& out, const Surface& surface) {
  Profile torso(out.lod(), {0, 0.47F});
  torso.curve({{0.095F, 0.5F}, {0.075F, 0.62F}, {0.1F, 0.74F}, {0.105F, 0.81F}, {0.035F, 0.85F}, {0.03F, 0.9F}});
  flattened(out, 0.66F, [&] { lathe(out, surface, torso, 12); });
  ellipsoid(out, surface, {0, 0.935F, 0.006F}, {0.05F, 0.065F, 0.056F});
}

void arm(MeshWriter& out, const Surface& surface, vec3 shoulder, vec3 elbow, vec3 hand) {
  ellipsoid(out, surface, shoulder, vec3(0.037F), 8);
  rod(out, surface, shoulder, elbow, {0.034F, 0.027F}, 8);
  ellipsoid(out, surface, elbow, vec3(0.028F), 6);
  rod(out, surface, elbow, hand, {0.026F, 0.018F}, 8);
  ellipsoid(out, surface, hand, vec3(0.024F), 6);
}

Path pleats(const MeshWriter& out) {
  Path path = circlePath(Plane::Plan, {0, 0}, sidesFor(out, 24));
  for (std::size_t i = 0; out.shows(Lod::Full) && i < path.legs.size(); ++i) {
    Path::Leg& leg = path.legs[i];
    Path::Station& fold = i % 2 == 0 ? leg.to : leg.from;
    fold.mitre *= 0.84F;
    fold.cavity = 0.55F;
    leg.from.normal = leg.to.normal = glm::normalize(glm::cross(leg.to.mitre - leg.from.mitre, path.up));
  }
  return path;
}

}  // namespace

void robedFigure(MeshWriter& out, const Surface& surface) {
  torsoAndHead(out, surface);
  Profile robe(out.lod(), {0.135F, 0});
  robe.curve({{0.112F, 0.22F}, {0.122F, 0.48F}, {0.07F, 0.65F}});
  flattened(out, 0.8F, [&] { sweep(out, surface, robe, pleats(out)); });
  constexpr vec3 kGrip{-0.165F, 1.08F, 0.03F};
  arm(out, surface, kShoulder * vec3(-1, 1, 1), {-0.16F, 0.93F, 0.01F}, kGrip);
  Profile torch(out.lod(), {0, -0.06F});
  torch.to(0.013F, 0.04F).to(0.04F, 0.07F).out(0.02F).curve({{0.032F, 0.105F}, {0, 0.168F}}).lift(kGrip.y);
  lathe(out, surface, torch, 8, {kGrip.x, kGrip.z});
  arm(out, surface, kShoulder, {0.15F, 0.65F, -0.005F}, {0.115F, 0.57F, 0.1F});
  if (!out.shows(Lod::Full)) return;
  out.within(Frame::rolled(-0.25F, {0.115F, 0.57F, 0.07F}),
             [&] { box(out, surface, {-0.035F, -0.02F, -0.01F}, {0.06F, 0.15F, 0.012F}, Faces::All); });
  ellipsoid(out, surface, {0, 0.945F, -0.055F}, vec3(0.032F), 6);
  for (int ray = -2; ray <= 2; ++ray) {
    const vec3 along(std::sin(0.5F * static_cast<float>(ray)), std::cos(0.5F * static_cast<float>(ray)), 0.15F);
    rod(out, surface, vec3(0, 0.95F, 0.01F) + (0.04F * along), vec3(0, 0.95F, 0.01F) + (0.11F * along), {0.012F, 0}, 4);
  }
}

void standingFigure(MeshWriter& out, const Surface& surface) {
  torsoAndHead(out, surface);
  out.mirrored([&] {
    arm(out, surface, kShoulder, {0.135F, 0.63F, -0.01F}, {0.14F, 0.47F, 0.025F});
    rod(out, surface, {0.047F, 0.53F, 0}, {0.055F, 0.28F, 0.01F}, {0.05F, 0.035F}, 8);
    rod(out, surface, {0.055F, 0.285F, 0.01F}, {0.06F, 0.02F, 0}, {0.035F, 0.024F}, 8);
    ellipsoid(out, surface, {0.062F, 0.022F, 0.025F}, {0.028F, 0.022F, 0.065F}, 8);
  });
}

}  // namespace ashlar
