#pragma once

#include "core/inspect/subject.h"

namespace ashlar {

struct ProvenanceLine {
  std::string label;
  std::string value;
  std::optional<Subject> link;
};

/// Where a subject came from and what it became. For a finding: its measure, limit, cause and parties.
std::vector<ProvenanceLine> provenanceOf(const Plan& plan, const Model& model, Subject subject);

}  // namespace ashlar
