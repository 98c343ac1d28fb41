import { listOf, objectOf, text } from '../schema.ts';

export const ORDER_ID = text("The order's id with its leading '#', shaped like '#W1234567'.");

export const PAYMENT_METHOD_ID = text(
  "The id of a payment method in the customer's profile, shaped like 'credit_card_1234567'.",
);

export const ITEM_ID = text("An item's ten-digit id, which is not its product's id.");

export const ITEM_IDS = listOf(
  ITEM_ID,
  'The items of the order that this concerns. Repeat an id for each further unit.',
);

export const SWAP = objectOf({
  order_id: ORDER_ID,
  item_ids: ITEM_IDS,
  new_item_ids: listOf(
    ITEM_ID,
    'For each of item_ids, in the same order, the variant of its product that replaces it.',
  ),
  payment_method_id: PAYMENT_METHOD_ID,
});

export const ADDRESS = {
  address1: text("The street and number, such as '12 Mill Road'."),
  address2: text("The suite or apartment, such as 'Suite 5', or an empty string."),
  city: text('The city.'),
  state: text("The state's two-letter code, such as 'OR'."),
  country: text("The country, such as 'USA'."),
  zip: text('The five-digit zip code.'),
};
