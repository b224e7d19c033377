#pragma once

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <ostream>
#include <vector>

#include "core/io/files.h"

namespace ashlar {

/// Makes `count` blocks on all cores, and writes each as its turn comes. A few buffers serve for all, so that a file of
/// any size costs no fresh memory. `make` is given a block's number and a buffer; `written` only the number.
template <class Block, class Make, class Written>
void writeInOrder(std::ostream& output, std::size_t count, const Make& make, const Written& written) {
  std::vector<Block> buffers(static_cast<std::size_t>(3 * tbb::this_task_arena::max_concurrency()));
  std::size_t next = 0;
  const auto take = [&](tbb::flow_control& control) {
    if (next == count) control.stop();
    return next == count ? next : next++;
  };
  const auto fill = [&](std::size_t number) {
    make(number, buffers[number % buffers.size()]);
    return number;
  };
  const auto write = [&](std::size_t number) {
    const Block& block = buffers[number % buffers.size()];
    output.write(reinterpret_cast<const char*>(block.data()),
                 static_cast<std::streamsize>(block.size() * sizeof(*block.data())));
    // Only this thread's errno says why.
    if (!output) failToWrite();
    written(number);
  };
  tbb::parallel_pipeline(buffers.size(),
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, fill) &
                             tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, write));
}

}  // namespace ashlar
