import { messages } from "../../base/text.js";

export const PAINTER_TEXT = messages({
  board: ["Board", "场地"],
  brush: ["Brush", "画笔"],
  block: ["{0} block", "{0} 方块"],
  garbage: ["Garbage", "垃圾块"],
  eraser: ["Eraser", "橡皮"],
  empty: ["Empty", "空"],
  cell: ["{0}, column {1}, row {2}", "{0}，第 {1} 列，第 {2} 行"],
  addRow: ["Add a row", "增加一行"],
  removeRow: ["Remove the top row", "删除顶行"],
  rows: ["{0} rows", "{0} 行"],
  undo: ["Undo", "撤销"],
  clear: ["Clear", "清空"],
  hint: ["Drag to paint, and paint again to erase.", "拖动绘制，再画一次即擦除。"],
  keys: [" Or use the arrow keys and Space.", "也可以用方向键和空格。"],
});
