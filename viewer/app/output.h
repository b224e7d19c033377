#pragma once

#include <atomic>
#include <future>

#include "core/io/export.h"
#include "viewer/render/exposure.h"
#include "viewer/scene/staging.h"

namespace ashlar {

/// Writes one picture or model at a time without holding up the window. It works on copies, so editing may go on.
class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output(Output&&) = delete;
  Output& operator=(const Output&) = delete;
  Output& operator=(Output&&) = delete;
  ~Output() { cancel(); }

  /// Each throws InputError if another is under way.
  void startPicture(const std::filesystem::path& path, const Document& document, const Scene& scene,
                    const Staging& staging, const Textures& textures);
  void startModel(const std::filesystem::path& path, const Document& document, const Plan& plan, ExportOptions options);

  /// Does a little more. Returns the path once it is written. Throws InputError if it could not be.
  std::optional<std::filesystem::path> advance();
  void cancel();

  [[nodiscard]] bool isBusy() const { return picture_ || writing_.valid(); }
  [[nodiscard]] float progress() const { return progress_; }
  [[nodiscard]] std::string name() const { return path_.filename().string(); }

 private:
  struct Picture {
    Document document;
    Scene scene;
    Staging staging;
    Renderer renderer;
    Exposure exposure{renderer, scene, staging.view};
  };

  void claim(const std::filesystem::path& path);
  void stopIfCancelled() const;

  std::filesystem::path path_;
  std::unique_ptr<Picture> picture_;
  std::atomic<float> progress_ = 0;
  std::atomic<bool> isCancelled_ = false;
  std::future<void> writing_;
};

}  // namespace ashlar
