#pragma once

#include <filesystem>

#include "core/debug/layers.h"
#include "core/io/png.h"
#include "viewer/scene/view.h"

namespace ashlar {

/// All that makes one picture of a plan. A PNG carries it beside the document.
struct Staging {
  View view;
  LayerChoice layers;
};

/// Writes the image with the document and how it was staged. `plan` gives the selection its ids.
void savePicture(
    const std::filesystem::path& path, const Image& image, std::string_view document, const Staging& staging,
    const Plan& plan, const std::function<void()>& beforeRow = [] {});

/// Nothing unless the file is a PNG that carries one.
std::optional<Staging> stagingIn(const std::filesystem::path& path, const Plan& plan);

}  // namespace ashlar
