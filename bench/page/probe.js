// Runs in the page before its own script. It marks every frame in the trace, with the size of Fortaleza's picture,
// and logs the time and the bytes that it took to show a whole scene.

{
  /** A scene whose art is still coming draws fewer. */
  const WHOLE_SCENE = 12;
  const context = CanvasRenderingContext2D.prototype;
  const { drawImage, putImageData } = context;
  let [raycast, pictures] = ['', 0];

  context.putImageData = new Proxy(putImageData, {
    apply(target, self, args) {
      const { width, height } = args[0];
      if (Math.abs(width / height - innerWidth / innerHeight) < 0.01 && width > 200)
        raycast = `${width}x${height}`;
      Reflect.apply(target, self, args);
    },
  });
  context.drawImage = new Proxy(drawImage, {
    apply(target, self, args) {
      if (self.canvas.parentElement?.matches('.stage')) pictures++;
      Reflect.apply(target, self, args);
    },
  });

  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    console.timeStamp(`frame ${raycast}`);
    if (context.drawImage !== drawImage && pictures >= (raycast ? 1 : WHOLE_SCENE)) {
      context.drawImage = drawImage;
      const fetched = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType('resource'));
      console.info(
        'drawn',
        performance.now(),
        fetched.reduce((sum, { transferSize }) => sum + transferSize, 0),
      );
    }
    pictures = 0;
  });
}
