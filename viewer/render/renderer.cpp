#include "viewer/render/renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include "viewer/render/annotations.h"

namespace ashlar {
namespace {

/// One to each row and column of a pixel, with the centre first.
constexpr int kSamples = 13;

glm::vec2 jitterOf(std::size_t sample) {
  constexpr int kStride = 5;
  const auto centred = [](int step) { return ((step + (kSamples / 2)) % kSamples) - (kSamples / 2); };
  const int step = static_cast<int>(sample) * 2;
  return glm::vec2(centred(step), centred(step * kStride)) / static_cast<float>(kSamples);
}

void straightenAlpha(Image& image) {
  for (std::size_t i = 0; i < image.pixels.size(); i += Image::kChannels) {
    const int alpha = image.pixels[i + 3];
    if (alpha == 0 || alpha == 255) continue;
    for (std::uint8_t& channel : std::span(image.pixels).subspan(i, 3))
      channel = static_cast<std::uint8_t>(std::min(255, channel * 255 / alpha));
  }
}

}  // namespace

bool Renderer::isFinished() const { return std::cmp_equal(samplesDrawn_, view_.samples); }

bool Renderer::isCurrent(const Scene& scene, const View& view) const {
  return scene.geometryEdition == geometryEdition_ && scene.overlayEdition == overlayEdition_ && view == view_;
}

void Renderer::catchUp(const Scene& scene, const View& view) {
  if (isCurrent(scene, view)) return;
  if (view.size != picture_.size) {
    sample_ = {view.size, GL_RGBA8, true};
    average_ = {view.size, GL_RGBA16F, false};
    picture_ = {view.size, GL_RGBA8, false};
  }
  if (std::exchange(geometryEdition_, scene.geometryEdition) != scene.geometryEdition) solids_.upload(scene);
  if (std::exchange(presenceEdition_, scene.presenceEdition) != scene.presenceEdition) solids_.uploadPresence(scene);
  if (std::exchange(overlayEdition_, scene.overlayEdition) != scene.overlayEdition) overlay_.upload(scene.overlay);
  solids_.updateShadows(scene, view);
  view_ = view;
  samplesDrawn_ = 0;
  areIdsCurrent_ = false;
}

void Renderer::drawSample(const Scene& scene) {
  // The first sample joins the average late, so that a moving view never pays for that.
  if (samplesDrawn_ == 1) average(1);
  const glm::vec2 jitter = jitterOf(samplesDrawn_);
  const glm::mat4 shift = glm::translate(glm::mat4(1), glm::vec3(2.0F * jitter / glm::vec2(view_.size), 0));
  const Sample sample{shift * view_.camera.clipFromWorld(view_.aspect(), scene.bounds), view_.section.plane(), jitter};
  sample_.bind();
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  solids_.draw(scene, view_, sample);
  overlay_.draw(solids_, view_, sample);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glDisable(GL_CLIP_DISTANCE0);
  if (++samplesDrawn_ > 1) average(1 / static_cast<float>(samplesDrawn_));
}

void Renderer::average(float weight) {
  average_.bind();
  if (weight < 1) glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, weight);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  copy_.use();
  glBindTexture(GL_TEXTURE_2D, sample_.colour.name());
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
}

void Renderer::present(const Scene& scene) {
  const glm::ivec2 size = view_.size;
  picture_.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, (samplesDrawn_ > 1 ? average_ : sample_).framebuffer.name());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  drawAnnotations(canvas_, scene, view_);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::advance(const Scene& scene, const View& view) {
  catchUp(scene, view);
  if (isFinished()) return;
  drawSample(scene);
  present(scene);
}

std::optional<Pick> Renderer::pick(const Scene& scene, glm::ivec2 pixel) {
  if (ids_.size != view_.size) ids_ = {view_.size, GL_RGBA8, true};
  ids_.bind();
  if (!std::exchange(areIdsCurrent_, true)) {
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const GLenum test : {GL_DEPTH_TEST, GL_CLIP_DISTANCE0}) glEnable(test);
    solids_.drawIds(scene, {view_.camera.clipFromWorld(view_.aspect(), scene.bounds), view_.section.plane(), {}});
    for (const GLenum test : {GL_DEPTH_TEST, GL_CLIP_DISTANCE0}) glDisable(test);
  }
  std::uint32_t id = 0;
  glReadPixels(pixel.x, view_.size.y - 1 - pixel.y, 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8_REV, &id);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  const std::vector<Instance>& instances = (scene.picksMesh ? scene.mesh : scene.mass).instances;
  const std::size_t instance = (id - 1) / kCount<MaterialSlot>;
  if (id == 0 || instance >= instances.size()) return std::nullopt;
  return Pick{instances[instance].source, kAll<MaterialSlot>[(id - 1) % kCount<MaterialSlot>]};
}

Image Renderer::finishedImage(const Scene& scene, const View& view) {
  catchUp(scene, view);
  while (!isFinished()) drawSample(scene);
  present(scene);

  const auto rowBytes = static_cast<std::size_t>(view.size.x) * Image::kChannels;
  Image image{view.size.x, view.size.y, std::vector<std::uint8_t>(rowBytes * static_cast<std::size_t>(view.size.y))};
  picture_.bind();
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  for (std::span rest(image.pixels); rest.size() >= 2 * rowBytes;
       rest = rest.subspan(rowBytes, rest.size() - (2 * rowBytes))) {
    std::ranges::swap_ranges(rest.first(rowBytes), rest.last(rowBytes));
  }
  if (view.transparent) straightenAlpha(image);
  return image;
}

}  // namespace ashlar
