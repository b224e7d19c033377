#pragma once

#include "core/base/error.h"
#include "core/fields/ledge_map.h"
#include "core/inspect/measures.h"
#include "core/io/document.h"
#include "core/mesh/compile.h"

namespace ashlar {

/// Takes any text as far through the library as it will go. Returns whether it was accepted. Anything but an InputError
/// is a fault, and so is a document that does not read back.
inline bool exercise(std::string_view text) {
  std::optional<Document> document;
  try {
    document = readDocument(text);
    const Plan plan = checkedPlanOf(*document);
    Model model;
    for (const Lod lod : {Lod::Block, Lod::Full}) compile(plan, model, lod);
    measuresOf(plan, model);
    const LedgeMap ledges(plan, model);
  } catch (const InputError&) {
    return false;
  }
  readDocument(documentText(*document));
  return true;
}

}  // namespace ashlar
