#include "viewer/render/overlay_pass.h"

#include <cstddef>

namespace ashlar {
namespace {

constexpr float kHiddenOpacity = 0.75F;
constexpr float kDashPixels = 11;
constexpr float kPanelBias = 0.5F;  // in pixels of depth slope
constexpr float kLineBias = 3;      // more than half the widest line
constexpr std::array<std::uint32_t, 6> kQuadIndices{0, 1, 2, 0, 2, 3};

struct PanelVertex {
  glm::vec3 position;
  Colour fill;
  Colour border;
};

struct LineInstance {
  glm::vec3 from;
  glm::vec3 to;
  Colour colour;
  glm::vec2 widthAndDash;
};

/// Visits the items that the mass may hide, and then the rest. Returns how many of the first there were.
template <class Items, class Visit>
std::size_t inDrawingOrder(const Items& items, const Visit& visit) {
  for (const Hidden hidden : {Hidden::Omit, Hidden::Show}) {
    for (const auto& item : items) {
      if (item.hidden == hidden) visit(item);
    }
  }
  return static_cast<std::size_t>(std::ranges::count(items, Hidden::Omit, &Items::value_type::hidden));
}

void hideBehindMass(const SolidPass& solids, const Sample& sample, float bias) {
  constexpr float kDepthSteps = 64;
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LESS);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(bias, kDepthSteps);
  solids.drawMassDepth(sample);
  glDisable(GL_POLYGON_OFFSET_FILL);
  glDepthMask(GL_FALSE);
}

template <class DrawRange>
void drawHiddenThenSeen(const gl::Program& program, const Sample& sample, std::size_t omitted, std::size_t all,
                        const DrawRange& drawRange) {
  sample.begin(program);
  program.set("viewport", glm::vec2(sample.tile.size));
  program.set("pixelScale", sample.view.pixelScale);
  program.set("opacity", 1.0F);
  glDepthFunc(GL_LEQUAL);
  drawRange(0, all);
  program.set("opacity", kHiddenOpacity);
  glDepthFunc(GL_GREATER);
  drawRange(omitted, all - omitted);
}

}  // namespace

void OverlayPass::upload(const DrawList& list) {
  std::vector<PanelVertex> vertices;
  std::vector<std::uint32_t> indices;
  vertices.reserve(4 * list.panels.size());
  indices.reserve(kQuadIndices.size() * list.panels.size());
  panels_ = {list.panels.size(), inDrawingOrder(list.panels, [&](const DebugPanel& panel) {
               for (const std::uint32_t corner : kQuadIndices)
                 indices.push_back(static_cast<std::uint32_t>(vertices.size()) + corner);
               for (const glm::vec3 corner : panel.corners) vertices.push_back({corner, panel.fill, panel.border});
             })};
  glBindVertexArray(panelLayout_.name());
  gl::upload(GL_ARRAY_BUFFER, panelVertices_, vertices);
  gl::upload(GL_ELEMENT_ARRAY_BUFFER, panelIndices_, indices);
  gl::describe({{0, 3, GL_FLOAT, offsetof(PanelVertex, position)},
                {1, 4, GL_UNSIGNED_BYTE, offsetof(PanelVertex, fill)},
                {2, 4, GL_UNSIGNED_BYTE, offsetof(PanelVertex, border)}},
               sizeof(PanelVertex), gl::Rate::PerVertex);

  std::vector<LineInstance> lines;
  lines_ = {list.lines.size(), inDrawingOrder(list.lines, [&](const DebugLine& line) {
              lines.push_back(
                  {line.from, line.to, line.colour, {line.pixels, line.shape == Shape::DashedLine ? kDashPixels : 0}});
            })};
  gl::upload(GL_ARRAY_BUFFER, lineInstances_, lines);
}

void OverlayPass::draw(const SolidPass& solids, const Sample& sample) const {
  const gl::Enabled tests({GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_CLIP_DISTANCE0});
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (panels_.all > 0) {
    hideBehindMass(solids, sample, kPanelBias);
    glBindVertexArray(panelLayout_.name());
    drawHiddenThenSeen(panelProgram_, sample, panels_.omitted, panels_.all, [](std::size_t first, std::size_t count) {
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count * kQuadIndices.size()), GL_UNSIGNED_INT,
                     gl::bufferOffset(first * sizeof kQuadIndices));
    });
  }
  if (lines_.all > 0) {
    hideBehindMass(solids, sample, kLineBias * sample.view.pixelScale);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(lineLayout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, lineInstances_.name());
    drawHiddenThenSeen(lineProgram_, sample, lines_.omitted, lines_.all, [](std::size_t first, std::size_t count) {
      gl::describe({{0, 3, GL_FLOAT, offsetof(LineInstance, from)},
                    {1, 3, GL_FLOAT, offsetof(LineInstance, to)},
                    {2, 4, GL_UNSIGNED_BYTE, offsetof(LineInstance, colour)},
                    {3, 2, GL_FLOAT, offsetof(LineInstance, widthAndDash)}},
                   sizeof(LineInstance), gl::Rate::PerInstance, first);
      glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    });
  }
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LESS);
}

}  // namespace ashlar
