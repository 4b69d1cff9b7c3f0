// Tells a browser that is too old so, in place of the page. Any browser must be able to read this, so it is ES5.
// The build fills in the versions from common/browsers.ts.

(function () {
  // In turn, what Chrome, Firefox and Safari gained in the oldest version that works.
  function isNewEnough() {
    try {
      return (
        CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
        CSS.supports('selector(:has(a))') &&
        new RegExp('(?<=a)b').test('ab')
      );
    } catch (error) {
      return false;
    }
  }
  if (isNewEnough()) return;

  var notice = document.createElement('main');
  notice.innerHTML =
    '<section lang="en"><h1>This browser is too old for Sala</h1>' +
    '<p>Update it, or use another. Sala needs at least Chrome {chrome}, Firefox {firefox} or Safari {safari}. ' +
    'An iPhone or iPad needs iOS {safari}.</p></section><br>' +
    '<section lang="es"><h1>Este navegador es demasiado antiguo para Sala</h1>' +
    '<p>Actualízalo o usa otro. Sala necesita al menos Chrome {chrome}, Firefox {firefox} o Safari {safari}. ' +
    'Un iPhone o iPad necesita iOS {safari}.</p></section>';
  // The page's style sheet may be beyond it too.
  notice.style.cssText =
    'display: block; max-width: 34em; margin: 0 auto; padding: 2em 1.5em; font: 16px/1.5 sans-serif';
  document.body.style.cssText = 'background: #0b0d1c; color: #f5f0e6';
  document.body.replaceChild(notice, document.getElementById('app'));
})();
