// The whole board in small, beside a map that fills the window. A click or a drag on it moves the map.

const OVERVIEW = { width: 120, height: 132, colours: ["#1246c8", "#d1230a"] };

class Overview {
  constructor(table, holder) {
    Object.assign(this, { table, holder });
    holder.replaceChildren();
    [this.ground, this.dots] = [add(holder, "canvas", ""), add(holder, "canvas", "")];
    this.window = add(holder, "div", "");
    table.terrain.addEventListener("load", () => this.draw());
    holder.onpointerdown = (event) => {
      holder.setPointerCapture(event.pointerId);
      this.goTo(event);
    };
    holder.onpointermove = (event) => holder.hasPointerCapture(event.pointerId) && this.goTo(event);
  }

  goTo({ clientX, clientY }) {
    const [{ left, top }, { box, camera }] = [this.ground.getBoundingClientRect(), this.table];
    const at = [clientX - left, clientY - top].map((pixels, i) => box[i] + pixels / this.scale);
    camera.look(at, camera.whole ? SCALE.readable : camera.scale);
  }

  draw() {
    const { box, terrain, units, hexes, filling } = this.table;
    if (!box || !filling) return;
    this.scale = Math.min(OVERVIEW.width / box[2], OVERVIEW.height / box[3]);
    const [width, height] = [box[2], box[3]].map((length) => Math.round(length * this.scale));
    const cleared = (canvas) => Object.assign(canvas, { width: 2 * width, height: 2 * height }).getContext("2d");
    if (this.drawn !== terrain.src && terrain.complete && terrain.naturalWidth) {
      this.drawn = terrain.src;
      Object.assign(this.holder.style, { width: `${width}px`, height: `${height}px` });
      cleared(this.ground).drawImage(terrain, 0, 0, 2 * width, 2 * height);
    }
    const pen = cleared(this.dots);
    for (const [, { hex, side }] of units ?? []) {
      const [x, y] = [0, 1].map((i) => 2 * (hexes[hex][i] - box[i]) * this.scale);
      pen.fillStyle = OVERVIEW.colours[side];
      pen.fillRect(x - 3, y - 3, 6, 6);
    }
    this.follow();
  }

  follow() {
    const { box, camera, filling, opened } = this.table;
    if (!filling || !this.scale || !opened) return;
    const [centre, span] = [camera.centre, camera.span()];
    const share = (i, way) => `${100 * clamp(0.5 + (way * (centre[i] - box[i] - box[i + 2] / 2) - span[i]) / box[i + 2], 0, 1)}%`;
    this.window.style.inset = [share(1, 1), share(0, -1), share(1, -1), share(0, 1)].join(" ");
  }
}
