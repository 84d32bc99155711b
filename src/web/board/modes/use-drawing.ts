import { useState } from 'react';
import type { Point } from '../geometry.ts';
import type { BoardContext, Mode, Stroke } from './mode.ts';
import { type ToolName, type ToolOptions, toolOf } from './tools.ts';

/** Pixels between the points of a dragged stroke. */
const STRIDE_PIXELS = 4;
/** Cells between them at most, so that a quick rub misses no wall. */
const LONGEST_STRIDE = 0.4;

function strokeOf(from: Point, ...rest: Point[]): Stroke {
  return { from, to: rest.at(-1) ?? from, points: [from, ...rest] };
}

/** The mode of a tool that makes strokes; undefined for the others. */
export function useDrawing(around: BoardContext, name: ToolName, options: ToolOptions): Mode | undefined {
  const [state, setState] = useState<{ name: ToolName; anchor?: Point; hovered?: Point; shown?: Stroke }>({ name });
  const tool = toolOf(name);
  if (!tool) return undefined;
  const { anchor, hovered, shown } =
    state.name === name ? state : { anchor: undefined, hovered: undefined, shown: undefined };
  const cancel = (): void => setState({ name });
  const finish = (stroke: Stroke): void => {
    const { command } = tool.make(stroke, options, around);
    if (command) void around.table.send(command);
    // A measure stays until the next one.
    setState({ name, shown: name === 'ruler' ? stroke : undefined });
  };
  const stroke = shown ?? (anchor ? strokeOf(anchor, hovered ?? anchor) : hovered && strokeOf(hovered));
  const guides = stroke ? tool.make(stroke, options, around).guides : [];
  const measure =
    name === 'ruler' && (shown || anchor) ? guides.find((guide) => guide.kind === 'note')?.text : undefined;
  return {
    guides,
    prompt: { text: measure ?? (anchor ? 'Now tap the other end.' : tool.hint) },
    cancel: anchor || shown ? cancel : undefined,
    hover: (point) => setState({ name, anchor, shown, hovered: point }),
    tap(point) {
      if (tool.oneTap) finish(strokeOf(point));
      else if (anchor) finish(strokeOf(anchor, point));
      else setState({ name, anchor: point });
    },
    grab(from) {
      const passed: Point[] = [];
      return {
        move(point) {
          const [x, y] = passed.at(-1) ?? from;
          const length = Math.hypot(point[0] - x, point[1] - y);
          if (length * around.camera.zoom < STRIDE_PIXELS) return;
          const strides = Math.ceil(length / LONGEST_STRIDE);
          for (let i = 1; i <= strides; i++)
            passed.push([x + ((point[0] - x) * i) / strides, y + ((point[1] - y) * i) / strides]);
          setState({ name, shown: strokeOf(from, ...passed) });
        },
        drop: (point) => finish(strokeOf(from, ...passed, point)),
        cancel,
      };
    },
  };
}
