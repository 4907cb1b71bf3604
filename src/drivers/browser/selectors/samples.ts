import type { Upload } from '../page/forms.ts';

/** 16 by 16, blue. */
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAAHUlEQVR42mOUS7nzn4ECwMRAIRg1YNSAUQMGiwEA1/ECfXZ7+8kAAAAASUVORK5CYII=';

function pdf(): string {
  const drawing = 'BT /F1 24 Tf 72 720 Td (A sample file) Tj ET';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}

const SAMPLES = new Map<string, [mimeType: string, content: Buffer]>([
  ['pdf', ['application/pdf', Buffer.from(pdf())]],
  ['png', ['image/png', Buffer.from(PNG, 'base64')]],
  ['csv', ['text/csv', Buffer.from('id,item,price\r\n1,Lamp,24.50\r\n2,Desk,180.00\r\n')]],
  ['txt', ['text/plain', Buffer.from('A sample file\n')]],
]);

export const SAMPLE_KINDS = [...SAMPLES.keys()];

/** `pdf` gives sample.pdf, and `invoice.pdf` the same under that name. */
export function sampleFile(name: string): Upload | undefined {
  const kind = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const sample = SAMPLES.get(kind);
  return (
    sample && { name: name.includes('.') ? name : `sample.${kind}`, mimeType: sample[0], buffer: sample[1] }
  );
}
