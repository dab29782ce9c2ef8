import { createMatch, type Rules } from '@rallybox/engine';
import { type ReactElement, useId } from 'react';
import { BASELINE_DROP, EDGE_COLOUR, FONT } from './look.ts';
import { lookOf } from './looks/looks.ts';
import { fitView, orient } from './view.ts';

const BOX = { width: 320, height: 200 };
/** The thinnest that a paddle or ball is drawn, in the box's units, so that a card still shows it. */
const THINNEST = 4;

const along = ({ min, max }: { min: number; max: number }, share: number): number =>
  min + (max - min) * share;

/** A still of a game in mid-rally, drawn from its rules and look. It fills a 16:10 box. */
export function CourtPicture({ gameId, rules }: { gameId: string; rules: Rules }): ReactElement {
  const id = useId();
  const look = lookOf(gameId);
  const { width, height, origin, scale } = fitView(rules, look, BOX);
  const floor = { ...origin, width: width / scale.x, height: height / scale.y };
  const match = createMatch(rules, { seed: 0 });
  match.score = match.score.map((_, side) => 3 + 2 * side);

  const body = (x: number, y: number, depth: number, length: number, round: boolean, colour = look.ink) => {
    const centre = orient(rules, x, y);
    const size = orient(rules, Math.max(depth, THINNEST / scale.x), Math.max(length, THINNEST / scale.x));
    return (
      <rect
        key={x}
        x={centre.x - size.x / 2}
        y={centre.y - size.y / 2}
        width={size.x}
        height={size.y}
        rx={round ? Math.min(size.x, size.y) / 2 : 0}
        fill={look.accents ? look.ink : colour}
        stroke={look.accents && colour}
        strokeWidth={THINNEST / scale.x}
        paintOrder="stroke"
      />
    );
  };
  const { paddle, ball, ends, walls } = rules;

  return (
    <svg viewBox={`0 0 ${BOX.width} ${BOX.height}`} width="100%" height="100%" aria-hidden="true">
      <svg
        aria-hidden="true"
        x={(BOX.width - width) / 2}
        y={(BOX.height - height) / 2}
        width={width}
        height={height}
        viewBox={Object.values(floor).join(' ')}
        preserveAspectRatio="none"
      >
        <rect
          {...floor}
          fill={look.background === 'chosen' ? '#000000' : look.background}
          stroke={EDGE_COLOUR}
          strokeWidth={2 / scale.x}
        />
        {look.washes?.map(({ x, y, radius, colour }) => (
          <g key={x}>
            <radialGradient id={id + x}>
              <stop stopColor={colour} />
              <stop offset={1} stopColor={colour} stopOpacity={0} />
            </radialGradient>
            <circle cx={x} cy={y} r={radius} fill={`url(#${id + x})`} />
          </g>
        ))}
        {look.marks?.map(({ path, colour, width, dash }) => (
          <path
            key={path}
            d={path}
            fill="none"
            stroke={colour}
            strokeWidth={Math.max(width, 1 / scale.x)}
            strokeDasharray={dash?.join(' ')}
          />
        ))}
        {look
          .labels(match, ['Android', 'Player'])
          .map(({ text, x, y, size, colour = look.ink, align, shape }) => (
            <g key={`${x} ${y}`} transform={`translate(${x} ${y})`} fill={colour}>
              {shape ? (
                <path d={shape} />
              ) : (
                <text
                  y={size * BASELINE_DROP}
                  textAnchor={align ?? 'middle'}
                  fontFamily={FONT}
                  fontSize={size}
                  fontWeight={600}
                >
                  {text}
                </text>
              )}
            </g>
          ))}
        {match.paddles.map(({ post, side }, seat) => {
          const y = along(paddle.room, [0.4, 0.64, 0.7, 0.3][seat] ?? 0.5);
          return body(post.x, y, paddle.thickness, paddle.length, !!look.accents, look.accents?.[side]);
        })}
        {body(along(ends, 0.68), along(walls, 0.55), ball.size, ball.size, ball.shape === 'circle')}
      </svg>
    </svg>
  );
}
